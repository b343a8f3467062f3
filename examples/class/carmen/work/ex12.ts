import { fit } from './ex09';

export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
  const newYs = ys;
  newYs[index] = newY;
  return fit(xs, newYs).m - fit(xs, ys).m;
}
