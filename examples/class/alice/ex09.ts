import { average } from './helpers';

export function fit(xs: number[], ys: number[]) {
  if (new Set(xs).size === 1) throw new Error('all x are the same');
  const xBar = average(xs);
  const yBar = average(ys);
  const covariance = average(xs.map((x, i) => (x - xBar) * (ys[i] - yBar)));
  const variance = average(xs.map((x) => (x - xBar) ** 2));
  const m = covariance / variance;
  return { m, b: yBar - m * xBar };
}
