import { mean } from './helpers';

export function fit(xs: number[], ys: number[]) {
  const meanX = mean(xs);
  const meanY = mean(ys);
  const covariance = mean(xs.map((x, i) => (x - meanX) * (ys[i] - meanY)));
  const variance = mean(xs.map((x) => (x - meanX) ** 2));
  const m = covariance / variance;
  return { m, b: meanY - m * meanX };
}
