import type { Line } from './lib/line';
import { deviations, dot, mean, sumOfSquares } from './lib/sums';

export function fit(xs: number[], ys: number[]): Line {
  if (xs.every((x) => x === xs[0])) throw new Error('All x are equal, so no slope is best.');
  const dx = deviations(xs);
  const m = dot(dx, deviations(ys)) / sumOfSquares(dx);
  return { m, b: mean(ys) - m * mean(xs) };
}
