export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const out: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    out.push(ys[i] - (m * xs[i] + b));
  }
  return out;
}
