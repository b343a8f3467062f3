export function trapezoid(ys: number[], h: number): number {
  let area = 0;
  for (let i = 1; i < ys.length; i++) area += (h * (ys[i - 1] + ys[i])) / 2;
  return area;
}
