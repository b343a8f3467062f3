export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const kekka: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    kekka.push(ys[i] - (m * xs[i] + b));
  }
  return kekka;
}
