import { errors } from './ex02';
import { mean } from './helpers';

export function mse(xs: number[], ys: number[], m: number, b: number): number {
  return mean(errors(xs, ys, m, b).map((e) => e ** 2));
}
