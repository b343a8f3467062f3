import { times } from './data.key';
import { dot, sum, sumOfSquares } from './sums';

export type Matrix = number[][];
type SystemSolver = (matrix: Matrix, rhs: number[]) => number[];
/** Finds the weights of the columns that come closest to `ys`. */
export type Regression = (columns: Matrix, ys: number[]) => number[];

export const transpose = (matrix: Matrix): Matrix => matrix[0].map((_, j) => matrix.map((row) => row[j]));

const normalMatrix = (columns: Matrix): Matrix => columns.map((left) => columns.map((right) => dot(left, right)));

const augmented = (matrix: Matrix, rhs: number[]): Matrix => matrix.map((row, i) => [...row, rhs[i]]);

/** The steps of Gaussian elimination, on rows that end with their right-hand side. */
interface Steps {
  /** Brings row `best` up to row `k`. */
  swap: (rows: Matrix, k: number, best: number) => Matrix;
  /** Clears column `k` of a row. */
  clear: (row: number[], pivot: number[], k: number) => number[];
  /** An unknown, from its row's right-hand side, the terms already known and the diagonal. */
  unknown: (rhs: number, known: number, diagonal: number) => number;
}

const minus = (row: number[], factor: number, pivot: number[]): number[] =>
  row.map((value, j) => value - factor * pivot[j]);

const right: Steps = {
  swap: (rows, k, best) => rows.with(k, rows[best]).with(best, rows[k]),
  clear: (row, pivot, k) => minus(row, row[k] / pivot[k], pivot),
  unknown: (rhs, known, diagonal) => (rhs - known) / diagonal,
};

const noPivoting: Partial<Steps> = { swap: (rows) => rows };

function substituteBack(rows: Matrix, unknown = right.unknown): number[] {
  const known: number[] = [];
  for (let k = rows.length - 1; k >= 0; k--) {
    known.unshift(unknown(rows[k][rows.length], dot(known, rows[k].slice(k + 1)), rows[k][k]));
  }
  return known;
}

/** Elimination with pivoting, but for the steps given. */
const elimination =
  ({ swap = right.swap, clear = right.clear, unknown }: Partial<Steps>): SystemSolver =>
  (matrix, rhs) => {
    let rows = augmented(matrix, rhs);
    for (let k = 0; k < rows.length; k++) {
      let best = k;
      for (let i = k + 1; i < rows.length; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[best][k])) best = i;
      rows = swap(rows, k, best).map((row, i, swapped) => (i > k ? clear(row, swapped[k], k) : row));
    }
    return substituteBack(rows, unknown);
  };

const solve = elimination({});

export const solveWithoutPivoting = elimination(noPivoting);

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
  'elimination without pivoting': byNormalEquations(solveWithoutPivoting),
  "Cramer's rule": byNormalEquations(cramer),
  'matrix inverse': byNormalEquations((matrix, rhs) => inverse(matrix).map((row) => dot(row, rhs))),
  'QR by rotations': byGivensRotations,
};

/** A slip gives different numbers with pivoting and without. */
const slipsIn = (...slips: Partial<Steps>[]): Regression[] =>
  slips.flatMap((slip) => [slip, { ...slip, ...noPivoting }]).map((steps) => byNormalEquations(elimination(steps)));

const withRhsOf = (source: number[], row: number[]): number[] => row.with(-1, source[source.length - 1]);

export const wrongRegressions: Record<string, Regression[]> = {
  'rhs-not-eliminated': slipsIn({ clear: (row, pivot, k) => withRhsOf(row, right.clear(row, pivot, k)) }),
  'factor-overwritten': slipsIn(
    { clear: (row, _pivot, k) => row.with(k, 0) },
    { clear: (row, pivot, k) => withRhsOf(right.clear(row, pivot, k), row.with(k, 0)) },
  ),
  'wrong-factor': slipsIn(
    { clear: (row, pivot, k) => minus(row, -row[k] / pivot[k], pivot) },
    { clear: (row, pivot, k) => minus(row, pivot[k] / row[k], pivot) },
    { clear: (row, pivot, k) => minus(row, row[k], pivot) },
  ),
  'rhs-not-swapped': [
    byNormalEquations(
      elimination({ swap: (rows, k, best) => right.swap(rows, k, best).map((row, i) => withRhsOf(rows[i], row)) }),
    ),
  ],
  'no-back-substitution': slipsIn({ unknown: (rhs, _known, diagonal) => rhs / diagonal }),
  'back-substitution-short': [byNormalEquations((matrix, rhs) => solve(matrix, rhs).with(0, 0))],
  'back-substitution-formula': slipsIn(
    { unknown: (rhs, known, diagonal) => (rhs + known) / diagonal },
    { unknown: (rhs, known, diagonal) => rhs - known / diagonal },
    { unknown: (rhs, known) => rhs - known },
  ),
  'one-point-only': [
    (columns, ys) =>
      solve(
        normalMatrix(columns),
        columns.map((column) => dot(column.slice(-1), ys.slice(-1))),
      ),
  ],
  // Equal rows leave 0 on the diagonal. One equation has no second row to go wrong.
  'no-finite-solution': [
    byNormalEquations((matrix, rhs) => (rhs.length === 1 ? solve(matrix, rhs) : rhs.map(() => Number.NaN))),
  ],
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
