export function predict(xs: number[], m: number, b: number): number[] {
  const out: number[] = [];
  for (const x of xs) {
    out.push(m * x + b);
  }
  return out;
}
