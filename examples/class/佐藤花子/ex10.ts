import { fit } from './ex09';

export function normalEquations(xs: number[], ys: number[]) {
  let sx = 0, sy = 0, sxx = 0, sxy = 0;
  for (let i = 0; i < xs.length; i++) {
    sx += xs[i];
    sy += ys[i];
    sxx += xs[i] * xs[i];
    sxy += xs[i] * ys[i];
  }
  const line = fit(xs, ys);
  return { matrix: [[xs.length, sx], [sx, sxx]], rhs: [sy, sxy], solution: [line.b, line.m] };
}
