import { errors } from './ex02';
import { sumOfSquares } from './lib/sums';

export function mse(xs: number[], ys: number[], m: number, b: number): number {
  return sumOfSquares(errors(xs, ys, m, b)) / xs.length;
}
