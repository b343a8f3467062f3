import { residualReport } from './ex11';
import { deviations, sumOfSquares } from './lib/sums';

export function rSquared(xs: number[], ys: number[]): number {
  return 1 - residualReport(xs, ys).sse / sumOfSquares(deviations(ys));
}
