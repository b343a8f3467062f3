import { step } from './ex06';

export function descend(xs: number[], ys: number[], rate: number, steps: number) {
  let now = { m: 0, b: 0 };
  for (let i = 0; i < steps; i++) {
    now = step(xs, ys, now.m, now.b, rate);
  }
  return now;
}
