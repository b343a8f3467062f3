import { mse } from './ex03';

export function bestLine(xs: number[], ys: number[], lines: { m: number; b: number }[]): number {
  let best = 0;
  let min = Infinity;
  for (let i = 0; i < lines.length; i++) {
    const score = mse(xs, ys, lines[i].m, lines[i].b);
    if (score < min) {
      min = score;
      best = i;
    }
  }
  return best;
}
