import { step } from './ex06';

export function descend(xs: number[], ys: number[], rate: number, steps: number) {
  let current = { m: 0, b: 0 };
  for (let i = 0; i < steps; i++) {
    current = step(xs, ys, current.m, current.b, rate);
  }
  return current;
}
