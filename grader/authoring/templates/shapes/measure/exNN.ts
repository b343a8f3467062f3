export function roots(p: number, q: number): number[] {
  const halfGap = Math.sqrt((p * p) / 4 - q);
  return [-p / 2 - halfGap, -p / 2 + halfGap];
}
