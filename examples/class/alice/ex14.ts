import { normalSystem, solve } from './helpers';

export function multipleRegression(rows: number[][], ys: number[]): number[] {
  const { matrix, rhs } = normalSystem(rows.map((row) => [1, ...row]), ys);
  return solve(matrix, rhs);
}
