export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
  let dm = 0;
  let db = 0;
  for (let i = 0; i < xs.length; i++) {
    const error = ys[i] - (m * xs[i] + b);
    dm += -2 * error * xs[i];
    db += -2 * error;
  }
  return { dm: dm / xs.length, db: db / xs.length };
}
