export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const result: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    result.push(ys[i] - (m * xs[i] + b));
  }
  return result;
}
