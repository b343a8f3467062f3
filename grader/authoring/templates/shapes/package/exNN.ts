import { Matrix, solve } from 'ml-matrix';

export function solveSystem(matrix: number[][], b: number[]): number[] {
  return solve(new Matrix(matrix), Matrix.columnVector(b)).to1DArray();
}
