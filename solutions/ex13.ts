import { leastSquares } from './lib/least-squares';

export function polyfit(xs: number[], ys: number[], degree: number): number[] {
  const powers = Array.from({ length: degree + 1 }, (_, power) => xs.map((x) => x ** power));
  return leastSquares(powers, ys).reverse();
}
