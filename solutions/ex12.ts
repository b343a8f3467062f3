import { fit } from './ex09';

export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
  return fit(xs, ys.with(index, newY)).m - fit(xs, ys).m;
}
