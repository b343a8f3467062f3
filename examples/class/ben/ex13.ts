import { multipleRegression } from './ex14';

export function polyfit(xs: number[], ys: number[], degree: number): number[] {
  const rows: number[][] = [];
  for (const x of xs) {
    rows.push([x, x * x, x * x * x].slice(0, degree));
  }
  return multipleRegression(rows, ys);
}
