import type { Case } from '../suite/suite.ts';
import { meets } from '../values/compare.ts';
import type { Tolerance } from '../values/tolerance.ts';
import { OPAQUE } from '../values/type.ts';
import type { Value } from '../values/value.ts';

/** What was due on one case, beside what the student gave: whole answers, one field of them, or one number. */
export interface Comparison<Part> {
  asked: Case;
  expected: Part;
  got: Part;
}

/** A wrong method can magnify rounding errors that the right one does not, so a likeness is judged more loosely. */
export const loosened = (tolerance: Tolerance): Tolerance => ({ ...tolerance, rel: Math.max(tolerance.rel, 1e-6) });

function areAlike(expected: Value, got: Value, tolerance: Tolerance): boolean {
  const expectation = { expected: { kind: 'returned', value: expected }, tolerance, type: OPAQUE } as const;
  return meets(expectation, { kind: 'returned', value: got });
}

export const isWrong = ({ asked, expected, got }: Comparison<Value>): boolean =>
  !areAlike(expected, got, asked.tolerance);

/** Whether the student gave `guess` in this case. */
export const gave = ({ asked, got }: Comparison<Value>, guess: Value): boolean =>
  areAlike(guess, got, loosened(asked.tolerance));
