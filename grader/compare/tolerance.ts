export interface Tolerance {
  abs: number;
  rel: number;
}

export function allowedError(expected: number, { abs, rel }: Tolerance): number {
  return Math.max(abs, rel * Math.abs(expected));
}

/** NaN and the infinities match only themselves. */
export function isClose(expected: number, got: number, tolerance: Tolerance): boolean {
  if (!Number.isFinite(expected) || !Number.isFinite(got)) return Object.is(expected, got);
  return Math.abs(got - expected) <= allowedError(expected, tolerance);
}
