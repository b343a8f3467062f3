export function simpson(ys: number[], h: number): number {
  if (ys.length % 2 === 0) throw new Error('The number of strips must be even');
  let area = 0;
  for (let i = 1; i < ys.length; i += 2) area += (h / 3) * (ys[i - 1] + 4 * ys[i] + ys[i + 1]);
  return area;
}
