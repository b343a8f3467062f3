export interface Tolerance {
  abs: number;
  rel: number;
  /** The author set none. */
  isDefault?: true;
  /** The answers are counts, in which being one out is wrong however large they are. */
  isCount?: true;
}

export const DEFAULT_TOLERANCE: Tolerance = { abs: 1e-9, rel: 1e-9, isDefault: true };

/** Keeps neighbouring whole numbers apart, and still lets 3.0000000000000004 pass for 3. */
export const MOST_ERROR_IN_A_COUNT = 0.5;

export function allowedError(expected: number, { abs, rel, isCount }: Tolerance): number {
  const allowed = Math.max(abs, rel * Math.abs(expected));
  // Past 2^53 a number has lost its last digits, so two sound methods may differ in them.
  return isCount && Number.isSafeInteger(expected) ? Math.min(allowed, MOST_ERROR_IN_A_COUNT) : allowed;
}

/** NaN and the infinities match only themselves. */
export function isClose(expected: number, got: number, tolerance: Tolerance): boolean {
  if (!Number.isFinite(expected) || !Number.isFinite(got)) return Object.is(expected, got);
  return Math.abs(got - expected) <= allowedError(expected, tolerance);
}

/** Decides whether two numbers that are `gap` apart count as the same. */
export type GapTest = (gap: number, allowed: number) => boolean;

export const isWithin: GapTest = (gap, allowed) => gap <= allowed;
