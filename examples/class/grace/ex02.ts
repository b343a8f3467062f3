export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  return xs.map((x, i) => ys[i] - m * x + b);
}
