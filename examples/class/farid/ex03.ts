export function mse(xs: number[], ys: number[], m: number, b: number): number {
  let s = 0;
  for (let i = 0; i < xs.length; i++) {
    const err = ys[i] - (m * xs[i] + b);
    s += err;
  }
  console.log(s);
  return s;
}
