import { gradient } from './ex05';

export function step(xs: number[], ys: number[], m: number, b: number, rate: number) {
  const g = gradient(xs, ys, m, b);
  return { m: m - rate * g.dm, b: b - rate * g.db };
}
