export function predict(xs: number[], m: number, b: number): number[] {
  const arr: number[] = [];
  for (const x of xs) {
    arr.push(m * x + b);
  }
  return arr;
}
