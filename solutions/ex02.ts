import { predict } from './ex01';

export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  return predict(xs, m, b).map((predicted, i) => ys[i] - predicted);
}
