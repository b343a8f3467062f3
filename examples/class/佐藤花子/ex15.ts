import { mse } from './ex03';
import { fit } from './ex09';

export function rSquared(xs: number[], ys: number[]): number {
  const line = fit(xs, ys);
  let goukei = 0;
  for (const y of ys) goukei += y;
  return 1 - mse(xs, ys, line.m, line.b) / mse(xs, ys, 0, goukei / ys.length);
}
