import { residualReport } from './ex11';
import { average, total } from './helpers';

export function rSquared(xs: number[], ys: number[]): number {
  const yBar = average(ys);
  return 1 - residualReport(xs, ys).sse / total(ys.map((y) => (y - yBar) ** 2));
}
