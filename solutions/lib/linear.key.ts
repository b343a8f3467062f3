import { times } from './data.key';
import { dot, sum, sumOfSquares } from './sums';

export type Matrix = number[][];
type SystemSolver = (matrix: Matrix, rhs: number[]) => number[];
/** Finds the weights of the columns that come closest to `ys`. */
export type Regression = (columns: Matrix, ys: number[]) => number[];

export const transpose = (matrix: Matrix): Matrix => matrix[0].map((_, j) => matrix.map((row) => row[j]));

const normalMatrix = (columns: Matrix): Matrix => columns.map((left) => columns.map((right) => dot(left, right)));

const augmented = (matrix: Matrix, rhs: number[]): Matrix => matrix.map((row, i) => [...row, rhs[i]]);

function eliminate(matrix: Matrix, rhs: number[], pivoting: boolean): Matrix {
  const rows = augmented(matrix, rhs);
  for (let k = 0; k < rows.length; k++) {
    for (let i = k + 1; pivoting && i < rows.length; i++) {
      if (Math.abs(rows[i][k]) > Math.abs(rows[k][k])) [rows[i], rows[k]] = [rows[k], rows[i]];
    }
    for (let i = k + 1; i < rows.length; i++) {
      const factor = rows[i][k] / rows[k][k];
      rows[i] = rows[i].map((value, j) => value - factor * rows[k][j]);
    }
  }
  return rows;
}

function substituteBack(rows: Matrix): number[] {
  const known: number[] = [];
  for (let k = rows.length - 1; k >= 0; k--) {
    known.unshift((rows[k][rows.length] - dot(known, rows[k].slice(k + 1))) / rows[k][k]);
  }
  return known;
}

export const solve: SystemSolver = (matrix, rhs) => substituteBack(eliminate(matrix, rhs, true));

function determinant([top, ...rest]: Matrix): number {
  if (rest.length === 0) return top[0];
  const minor = (j: number): number => determinant(rest.map((row) => row.toSpliced(j, 1)));
  return sum(top.map((value, j) => (j % 2 === 0 ? value : -value) * minor(j)));
}

export const cramer: SystemSolver = (matrix, rhs) =>
  rhs.map((_, j) => determinant(matrix.map((row, i) => row.with(j, rhs[i]))) / determinant(matrix));

function inverse(matrix: Matrix): Matrix {
  const identity = matrix.map((row, i) => row.map((_, j) => Number(i === j)));
  return transpose(identity.map((unit) => solve(matrix, unit)));
}

const byNormalEquations =
  (solver: SystemSolver): Regression =>
  (columns, ys) =>
    solver(
      normalMatrix(columns),
      columns.map((column) => dot(column, ys)),
    );

export const byGivensRotations: Regression = (columns, ys) => {
  const rows = augmented(transpose(columns), ys);
  for (let k = 0; k < columns.length; k++) {
    for (let i = k + 1; i < rows.length; i++) {
      const [upper, lower] = [rows[k], rows[i]];
      const length = Math.hypot(upper[k], lower[k]);
      if (length === 0) continue;
      rows[k] = upper.map((value, j) => (upper[k] * value + lower[k] * lower[j]) / length);
      rows[i] = lower.map((value, j) => (upper[k] * value - lower[k] * upper[j]) / length);
    }
  }
  return substituteBack(rows.slice(0, columns.length));
};

export const soundRegressions: Record<string, Regression> = {
  'elimination with pivoting': byNormalEquations(solve),
  'elimination without pivoting': byNormalEquations((matrix, rhs) => substituteBack(eliminate(matrix, rhs, false))),
  "Cramer's rule": byNormalEquations(cramer),
  'matrix inverse': byNormalEquations((matrix, rhs) => inverse(matrix).map((row) => dot(row, rhs))),
  'QR by rotations': byGivensRotations,
};

export const wrongRegressions: Record<string, Regression[]> = {
  'no-back-substitution': [true, false].map((pivoting) =>
    byNormalEquations((matrix, rhs) => eliminate(matrix, rhs, pivoting).map((row, k) => row[rhs.length] / row[k])),
  ),
  'diagonal-only': [byNormalEquations((matrix, rhs) => rhs.map((value, k) => value / matrix[k][k]))],
  'not-solved': [byNormalEquations((_matrix, rhs) => rhs)],
};

/** Whether even the normal equations keep about eleven digits. A singular matrix gives NaN, which is a no. */
export function wellConditioned(columns: Matrix): boolean {
  const matrix = normalMatrix(columns);
  return Math.sqrt(sumOfSquares(matrix.flat()) * sumOfSquares(inverse(matrix).flat())) < 2e4;
}

/** The columns 1, x, x², … up to `degree`. */
export const powers = (xs: number[], degree: number): Matrix => times(degree + 1, (k) => xs.map((x) => x ** k));
