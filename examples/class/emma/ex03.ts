export function mse(xs: number[], ys: number[], m: number, b: number): number {
  let sum = 0;
  for (let i = 0; i < xs.length; i++) {
    const e = ys[i] - (m * xs[i] + b);
    sum += e * e;
  }
  return sum / xs.length;
}
