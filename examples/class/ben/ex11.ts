import { predict } from './ex01';
import { errors } from './ex02';
import { mse } from './ex03';
import { fit } from './ex09';

export function residualReport(xs: number[], ys: number[]) {
  const line = fit(xs, ys);
  return {
    fitted: predict(xs, line.m, line.b),
    residuals: errors(xs, ys, line.m, line.b),
    sse: mse(xs, ys, line.m, line.b) * xs.length,
  };
}
