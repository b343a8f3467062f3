import { predict } from './ex01';
import { fit } from './ex09';
import { total } from './helpers';

export function residualReport(xs: number[], ys: number[]) {
  const { m, b } = fit(xs, ys);
  const fitted = predict(xs, m, b);
  const residuals = ys.map((y, i) => y - fitted[i]);
  return { fitted, residuals, sse: total(residuals.map((r) => r * r)) };
}
