import { simpson } from './ex02';

export function integrate(f: (x: number) => number, a: number, b: number): number {
  const h = (b - a) / 1000;
  const heights = Array.from({ length: 1001 }, (_, i) => f(a + i * h));
  return simpson(heights, h);
}
