export function bisect(f: (x: number) => number, a: number, b: number): number {
  const atA = f(a);
  if (atA * f(b) > 0) throw new Error('f does not change sign');
  if (atA === 0) return a;
  while (b - a > 1e-12) {
    const middle = (a + b) / 2;
    if (atA * f(middle) > 0) a = middle;
    else b = middle;
  }
  return (a + b) / 2;
}
