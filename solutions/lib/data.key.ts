import type { Position, Random } from 'hanamaru';
import type { Line } from './line';
import { deviations, dot, mean, sumOfSquares } from './sums';

export interface Points {
  xs: number[];
  ys: number[];
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** Adding 0 turns −0 into 0. */
export const round = (value: number, places: number): number => Number(value.toFixed(places)) + 0;

export const variance = (values: number[]): number => sumOfSquares(deviations(values)) / values.length;

export const covariance = (xs: number[], ys: number[]): number => dot(deviations(xs), deviations(ys)) / xs.length;

export const correlation = (xs: number[], ys: number[]): number =>
  covariance(xs, ys) / Math.sqrt(variance(xs) * variance(ys));

export const ascending = (values: number[]): number[] => values.toSorted((left, right) => left - right);

/** The choice that belongs to a case, so that a series takes every choice in turn on any seed. */
export const inTurn = <T>(choices: readonly T[], { index }: Position): T => choices[index % choices.length];

/** Draws until the result is acceptable. */
export function redraw<T>(draw: () => T, acceptable: (drawn: T) => boolean): T {
  for (let attempt = 0; attempt < 100_000; attempt++) {
    const drawn = draw();
    if (acceptable(drawn)) return drawn;
  }
  throw new Error('No acceptable case was drawn.');
}

/** Whole numbers in the first three cases, then one decimal, then two. */
export const placesAt = ({ index }: Position): number => Math.min(2, Math.floor(index / 3));

/** Three points at first, a handful for half the series, and about 80 at the end. */
export const countAt = (random: Random, { size }: Position): number =>
  3 + Math.round(size * random.int(2, 6) + size ** 4 * random.int(60, 85));

/** A number in ±`reach` that is not 0 or ±1, which would hide a missing term or factor. */
export const telling = (random: Random, reach: number, places: number): number =>
  redraw(
    () => random.decimal(-reach, reach, places),
    (value) => value !== 0 && Math.abs(value) !== 1,
  );

export function line(random: Random, position: Position): Line {
  const places = placesAt(position);
  return redraw(
    () => ({ m: telling(random, 4, places), b: telling(random, 6, places) }),
    ({ m, b }) => m !== b,
  );
}

/** Unsorted values. After the first case some are negative, and by turns one is repeated or 0. */
export function inputs(random: Random, position: Position, count: number, reach = 6 + 14 * position.size): number[] {
  const { index } = position;
  const limit = Math.round(reach);
  const draw = (): number[] => {
    const xs = times(count, () => random.decimal(index === 0 ? 1 : -limit, limit, placesAt(position)));
    if (count > 3 && index % 3 === 1) xs[1] = xs[0];
    if (count > 3 && index % 3 === 2) xs[1] = 0;
    return random.shuffle(xs);
  };
  const unsorted = (xs: number[]): boolean => count < 3 || xs.some((x, i) => x < xs[i - 1]);
  return redraw(draw, (xs) => unsorted(xs) && (index === 0 || xs.some((x) => x < 0)));
}

/** The values of a trend with noise added. */
export const scatter = (random: Random, position: Position, trend: number[]): number[] =>
  trend.map((y) => round(y + random.decimal(-4, 4, 2), placesAt(position)));

function pointsAroundLine(random: Random, position: Position, count: number, reach?: number): Points {
  const xs = inputs(random, position, count, reach);
  const [m, b] = [random.decimal(-2, 2, 2), random.decimal(position.index === 0 ? 3 : -8, 8, 2)];
  const trend = xs.map((x) => m * x + b);
  return { xs, ys: scatter(random, position, trend) };
}

/** Points for measuring a given line. The fifth case is a single point. */
export const points = (random: Random, position: Position): Points =>
  pointsAroundLine(random, position, position.index === 4 ? 1 : countAt(random, position));

/** Values that differ enough for raw sums to keep their digits. */
export const wellSpread = (values: number[]): boolean => variance(values) >= Math.max(0.5, 0.05 * mean(values) ** 2);

/** Points that every sound method fits well, neither on one line nor without a trend. */
export function fittablePoints(random: Random, position: Position, count?: number, reach?: number): Points {
  return redraw(
    () => pointsAroundLine(random, position, count ?? countAt(random, position), reach),
    ({ xs, ys }) => {
      const strength = Math.abs(correlation(xs, ys));
      return wellSpread(xs) && wellSpread(ys) && strength > 0.1 && strength < 0.995;
    },
  );
}
