import { errors } from './ex02';
import { dot, mean } from './lib/sums';

export function gradient(xs: number[], ys: number[], m: number, b: number): { dm: number; db: number } {
  const misses = errors(xs, ys, m, b);
  return { dm: (-2 * dot(misses, xs)) / xs.length, db: -2 * mean(misses) };
}
