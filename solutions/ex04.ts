import { mse } from './ex03';
import type { Line } from './lib/line';

export function bestLine(xs: number[], ys: number[], lines: Line[]): number {
  const scores = lines.map(({ m, b }) => mse(xs, ys, m, b));
  return scores.indexOf(Math.min(...scores));
}
