import { step } from './ex06';
import type { Line } from './lib/line';

export function descend(xs: number[], ys: number[], rate: number, steps: number): Line {
  let line: Line = { m: 0, b: 0 };
  for (let done = 0; done < steps; done++) line = step(xs, ys, line.m, line.b, rate);
  return line;
}
