import { mse } from './ex03';

export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
  const scores = lines.map((line) => mse(xs, ys, line.m, line.b));
  return scores.reduce((best, score, i) => (score < scores[best] ? i : best), 0);
}
