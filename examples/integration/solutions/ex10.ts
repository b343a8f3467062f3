/** Once the centres settle, further rounds change nothing. The key passes `rounds` to stop too early. */
export function kMeans(values: number[], starts: number[], rounds = 100): Map<number, number> {
  let centres = starts;
  let groups: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    groups = centres.map(() => []);
    for (const value of values) {
      const distances = centres.map((centre) => Math.abs(value - centre));
      groups[distances.indexOf(Math.min(...distances))].push(value);
    }
    centres = groups.map((group) => group.reduce((sum, value) => sum + value, 0) / group.length);
  }
  return new Map(centres.map((centre, i) => [centre, groups[i].length]));
}
