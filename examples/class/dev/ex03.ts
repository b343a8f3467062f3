export function mse(xs: number[], ys: number[], m: number, b: number): number {
  let total = 0;
  for (let i = 0; i < xs.length; i++) {
    const diff = ys[i] - (m * xs[i] + b);
    total += diff;
  }
  return total / xs.length;
}
