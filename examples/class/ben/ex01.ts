export function predict(xs: number[], m: number, b: number): number[] {
  const result: number[] = [];
  for (const x of xs) {
    result.push(m * x + b);
  }
  return result;
}
