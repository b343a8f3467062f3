import { gradient } from './ex05';

export function step(xs: number[], ys: number[], m: number, b: number, rate: number): { m: number; b: number } {
  const newM = m - rate * gradient(xs, ys, m, b).dm;
  const newB = b - rate * gradient(xs, ys, m, b).db;
  return { m: newM, b: newB };
}
