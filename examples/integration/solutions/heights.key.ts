import type { KeyCase, Random } from 'hanamaru';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Whole numbers while the case is small, so that a student can check it by hand. */
export function heights(random: Random, count: number, size: number): KeyCase {
  const ys = Array.from({ length: count }, () => random.decimal(-5, 20, size < 0.3 ? 0 : 2));
  return { args: { ys, h: random.pick([0.1, 0.25, 0.5, 2, 3]) } };
}
