import { leastSquares } from './lib/least-squares';

export function multipleRegression(rows: number[][], ys: number[]): number[] {
  // The intercept is the coefficient of an input that is always 1.
  const ones = rows.map(() => 1);
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  return leastSquares([ones, ...columns], ys);
}
