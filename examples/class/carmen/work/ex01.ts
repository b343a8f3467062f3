export function predict(xs: number[], m: number, b: number): number[] {
  return xs.map((x) => m * x + b);
}
