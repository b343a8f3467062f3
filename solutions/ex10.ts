import { dot, sum, sumOfSquares } from './lib/sums';

export function normalEquations(xs: number[], ys: number[]): { matrix: number[][]; rhs: number[]; solution: number[] } {
  const [n, sumX, sumXX] = [xs.length, sum(xs), sumOfSquares(xs)];
  const [sumY, sumXY] = [sum(ys), dot(xs, ys)];

  // Cramer's rule
  const determinant = n * sumXX - sumX * sumX;
  const intercept = (sumY * sumXX - sumX * sumXY) / determinant;
  const slope = (n * sumXY - sumX * sumY) / determinant;

  return {
    matrix: [
      [n, sumX],
      [sumX, sumXX],
    ],
    rhs: [sumY, sumXY],
    solution: [intercept, slope],
  };
}
