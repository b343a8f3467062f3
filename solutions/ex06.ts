import { gradient } from './ex05';
import type { Line } from './lib/line';

export function step(xs: number[], ys: number[], m: number, b: number, rate: number): Line {
  const { dm, db } = gradient(xs, ys, m, b);
  return { m: m - rate * dm, b: b - rate * db };
}
