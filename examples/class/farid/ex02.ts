export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const arr: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    arr.push(m * xs[i] + b - ys[i]);
  }
  return arr;
}
