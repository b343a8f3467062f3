// The one place where an answer is compared with the right one.
import type { Answer, Returned } from './answer.ts';
import { comparePrinted, type PrintedDifference } from './compare-printed.ts';
import { type ValueDifference, valueComparer } from './compare-values.ts';
import { leavesOf } from './paths.ts';
import { numeralsIn } from './tokens.ts';
import { type GapTest, isWithin, type Tolerance } from './tolerance.ts';
import type { ValueType } from './type.ts';

/** What an answer is held to. */
export interface Expectation {
  expected: Answer;
  tolerance: Tolerance;
  /** The type of a returned value. */
  type: ValueType;
}

/** `ending`: there is nothing to compare, as when the code threw where it should have answered. */
export type Difference = ValueDifference | PrintedDifference | { kind: 'ending' };

type Given = Answer | { kind: 'stopped' };

export function differenceFrom(
  { expected, tolerance, type }: Expectation,
  got: Given,
  accepts: GapTest = isWithin,
): Difference | undefined {
  if (expected.kind === 'returned' && got.kind === 'returned' && isMeasurable(expected) === isMeasurable(got))
    return valueComparer(tolerance, accepts)(expected.value, got.value, type);
  if (expected.kind === 'printed' && got.kind === 'printed')
    return comparePrinted(expected.text, got.text, tolerance, accepts);
  if (expected.kind === 'broke' && got.kind === 'broke' && expected.rule === got.rule) return undefined;
  return expected.kind === 'threw' && isMeantThrow(got, expected.mustSay) ? undefined : { kind: 'ending' };
}

export const isMeasurable = ({ unmeasurable }: Returned): boolean => unmeasurable === undefined;

export const meets = (expectation: Expectation, got: Given): boolean => !differenceFrom(expectation, got);

/** A ReferenceError comes from a misspelt name, as in `throw new Eror()`, and not from a check of the input. */
export const isMeantThrow = (got: Given, mustSay = ''): boolean =>
  got.kind === 'threw' && !got.message.startsWith('ReferenceError') && got.message.includes(mustSay);

/** The largest error in an answer, as a multiple of the tolerance. Infinite if no tolerance would let it pass. */
export function errorOf(expectation: Expectation, got: Given): number {
  let worst = 0;
  const measure: GapTest = (gap, allowed) => {
    if (gap > 0) worst = Math.max(worst, gap / allowed);
    return true;
  };
  return differenceFrom(expectation, got, measure) ? Number.POSITIVE_INFINITY : worst;
}

/** Every number in an answer, in order. */
export function numbersIn(answer: Answer): number[] {
  if (answer.kind === 'printed') return numeralsIn(answer.text).map(Number);
  if (answer.kind !== 'returned') return [];
  return leavesOf(answer.value).flatMap(({ value }) => (typeof value === 'number' ? value : []));
}
