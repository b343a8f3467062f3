import { normalSystem, solve } from './helpers';

export function polyfit(xs: number[], ys: number[], degree: number): number[] {
  const rows = xs.map((x) => Array.from({ length: degree + 1 }, (_, k) => x ** k));
  const { matrix, rhs } = normalSystem(rows, ys);
  return solve(matrix, rhs).reverse();
}
