export function mse(xs: number[], ys: number[], m: number, b: number): number {
  let sum = 0;
  for (let i = 0; i < xs.length; i++) {
    const error = ys[i] - (m * xs[i] + b);
    sum += error * error;
  }
  return sum / xs.length;
}
