import type { Value } from '../values/value.ts';
import { comparePrinted, type PrintedDifference } from './printed.ts';
import type { Tolerance } from './tolerance.ts';
import { compareValues, type ValueDifference } from './values.ts';

/** How a case ended, when it ended by itself: a function's value, a program's output, or a throw. */
export type Answer = { kind: 'returned'; value: Value } | { kind: 'printed'; text: string } | { kind: 'threw' };

export type Difference = ValueDifference | PrintedDifference | { kind: 'ending' };

/** The one rule for whether a case passes: it does when there is no difference. */
export function compareAnswers(
  expected: Answer,
  got: Answer | { kind: 'stopped' },
  tolerance: Tolerance,
): Difference | undefined {
  if (expected.kind === 'returned' && got.kind === 'returned')
    return compareValues(expected.value, got.value, tolerance);
  if (expected.kind === 'printed' && got.kind === 'printed') return comparePrinted(expected.text, got.text, tolerance);
  return expected.kind === got.kind ? undefined : { kind: 'ending' };
}
