import { step } from './ex06';

export function descend(xs: number[], ys: number[], rate: number, steps: number): { m: number; b: number } {
  let line = { m: 0, b: 0 };
  let k = 0;
  while (k < steps) {
    line = step(xs, ys, line.m, line.b, rate);
    k++;
  }
  return line;
}
