import { fit } from './ex09';

export function slopeShift(xs: number[], ys: number[], index: number, newY: number): number {
  const changed = [...ys];
  changed[index] = newY;
  const oldSlope = fit(xs, ys).m;
  const newSlope = fit(xs, changed).m;
  return newSlope - oldSlope;
}
