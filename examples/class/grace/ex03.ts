export function mse(xs: number[], ys: number[], m: number, b: number): number {
  const squares = xs.map((x, i) => (ys[i] - (m * x + b)) ^ 2);
  return squares.reduce((a, c) => a + c) / squares.length;
}
