import { fit } from './ex09';

export function stableFit(xs: number[], ys: number[]): { m: number; b: number } {
  return fit(xs, ys);
}
