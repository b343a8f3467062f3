import { predict } from './ex01';
import { errors } from './ex02';
import { fit } from './ex09';
import { sumOfSquares } from './lib/sums';

export function residualReport(xs: number[], ys: number[]): { fitted: number[]; residuals: number[]; sse: number } {
  const { m, b } = fit(xs, ys);
  const residuals = errors(xs, ys, m, b);
  return { fitted: predict(xs, m, b), residuals, sse: sumOfSquares(residuals) };
}
