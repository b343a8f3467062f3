import { errors } from './ex02';
import { average } from './helpers';

export function mse(xs: number[], ys: number[], m: number, b: number): number {
  return average(errors(xs, ys, m, b).map((e) => e ** 2));
}
