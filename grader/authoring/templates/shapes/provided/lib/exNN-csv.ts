export function columnOf(csv: string, name: string): number[] {
  const [header = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((row) => Number(row[header.indexOf(name)]));
}
