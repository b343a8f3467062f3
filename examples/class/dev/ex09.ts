export function fit(xs: number[], ys: number[]): { m: number; b: number } {
  const n = xs.length;
  let sx = 0, sy = 0, sxx = 0, sxy = 0;
  for (let i = 0; i < n; i++) {
    sx += xs[i];
    sy += ys[i];
    sxx += xs[i] * xs[i];
    sxy += xs[i] * ys[i];
  }
  const d = n * sxx - sx * sx;
  if (d === 0) throw new Error('cannot fit');
  const m = (n * sxy - sx * sy) / d;
  return { m: m, b: (sy - m * sx) / n };
}
