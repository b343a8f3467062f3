import { fit } from './ex09';
import type { Line } from './lib/line';

export function stableFit(xs: number[], ys: number[]): Line {
  // `fit` subtracts the means before it multiplies, so it never forms the huge Σx² that swallows the digits.
  return fit(xs, ys);
}
