import { errors } from './ex02';
import { mean } from './helpers';

export function gradient(xs: number[], ys: number[], m: number, b: number) {
  const misses = errors(xs, ys, m, b);
  return { dm: -2 * mean(misses.map((e, i) => e * xs[i])), db: -2 * mean(misses) };
}
