import { predict } from './ex01';

export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const predicted = predict(xs, m, b);
  return ys.map((y, i) => y - predicted[i]);
}
