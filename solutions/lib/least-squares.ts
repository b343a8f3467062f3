import { dot, sumOfSquares } from './sums';

/**
 * The weights, one a column, whose weighted sum of `columns` comes closest to `ys`.
 *
 * This is QR by modified Gram–Schmidt. The normal equations have the same solution, but forming them
 * squares the condition number, which costs twice the digits on a high degree or near-parallel columns.
 */
export function leastSquares(columns: number[][], ys: number[]): number[] {
  if (columns.length === 0) return [];
  const [first, ...others] = columns;
  const squaredLength = sumOfSquares(first);
  const shareOfFirst = (values: number[]): number => dot(first, values) / squaredLength;
  const withoutFirst = (values: number[]): number[] => {
    const share = shareOfFirst(values);
    return values.map((value, i) => value - share * first[i]);
  };

  // What the first column cannot explain is a problem with one column fewer.
  const weights = leastSquares(others.map(withoutFirst), withoutFirst(ys));
  return [shareOfFirst(ys) - dot(others.map(shareOfFirst), weights), ...weights];
}
