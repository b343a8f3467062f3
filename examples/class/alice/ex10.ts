import { normalSystem, solve } from './helpers';

export function normalEquations(xs: number[], ys: number[]) {
  const { matrix, rhs } = normalSystem(xs.map((x) => [1, x]), ys);
  return { matrix, rhs, solution: solve(matrix, rhs) };
}
