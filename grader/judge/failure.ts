// A failed case, cut down to what is worth keeping and showing.
import type { Exercise } from '../course/exercise.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Step } from '../sandbox/session.ts';
import type { Case } from '../suite/suite.ts';
import { abridge, cutShort } from '../values/abridge.ts';
import { contentOf } from '../values/answer.ts';
import type { Difference } from '../values/compare.ts';
import { numeralsIn } from '../values/tokens.ts';
import type { Tolerance } from '../values/tolerance.ts';
import { isFields } from '../values/value.ts';
import { plotOf } from './plot.ts';
import type { Failure } from './verdict.ts';

export interface Miss extends Step {
  index: number;
  asked: Case;
  difference: Difference;
}

const LINES_BEFORE_SKIPPING = 15;
const NOISE = 1e-12;
/** In characters of input. A list of one hides what a loop does, and a big whole number is often a count of steps. */
const EFFORT = { ofShortList: 40, smallCount: 10, mostOfACount: 100, longestToRead: 2000 };

/** Roughly how long a case takes to work by hand. */
export function effortOf({ input, encoded }: Case): number {
  if (encoded.length > EFFORT.longestToRead) return 2 * encoded.length;
  const args = isFields(input) ? Object.values(input) : numeralsIn(String(input)).map(Number);
  const counts = args.map((arg) => (typeof arg === 'number' && Number.isInteger(arg) ? Math.abs(arg) : 0));
  const hasShortList = args.some((arg) => Array.isArray(arg) && arg.length < 2);
  return (
    encoded.length +
    Math.min(Math.max(0, ...counts.filter((count) => count > EFFORT.smallCount)), EFFORT.mostOfACount) +
    (hasShortList ? EFFORT.ofShortList : 0)
  );
}

const withoutNoise = (number: number, { abs }: Tolerance): number =>
  Math.abs(number) < Math.min(abs, NOISE) ? 0 : number;

/** The right answer, with 0 for what is 0 but for rounding. */
export function tidied({ expected, tolerance }: Case): Outcome {
  const json = JSON.stringify(expected);
  return json.includes('e-')
    ? JSON.parse(json, (_key, part) => (typeof part === 'number' ? withoutNoise(part, tolerance) : part))
    : expected;
}

export function toFailure({ contract }: Exercise, { index, asked, outcome, difference, prints }: Miss): Failure {
  const { name, input, expected } = asked;
  const hasValues = expected.kind === 'returned' && outcome.kind === 'returned';
  return {
    index,
    name,
    input: abridge(input),
    expected: abridgeOutcome(tidied(asked), difference),
    got: abridgeOutcome(outcome, difference),
    difference: abridgeDifference(difference, asked),
    prints: prints || undefined,
    plot: hasValues
      ? plotOf(contract.plot, input, { right: contentOf(expected), yours: contentOf(outcome) })
      : undefined,
  };
}

/** With a `difference`, the part that is kept of a long answer is the part around it. */
export function abridgeOutcome(outcome: Outcome, difference?: Difference): Outcome {
  if (outcome.kind === 'returned')
    return {
      ...outcome,
      value: abridge(outcome.value, difference && 'path' in difference ? difference.path : []),
      measuredFrom: outcome.measuredFrom && abridge(outcome.measuredFrom),
    };
  if (outcome.kind === 'broke')
    return { ...outcome, name: cutShort(outcome.name, 100), detail: outcome.detail && abridge(outcome.detail) };
  if (outcome.kind === 'printed')
    return { ...outcome, text: cutShort(fromLine(outcome.text, difference?.kind === 'token' ? difference.line : 1)) };
  if (outcome.kind === 'threw') return { ...outcome, message: cutShort(outcome.message) };
  return { ...outcome, detail: outcome.detail && cutShort(outcome.detail, 300) };
}

function fromLine(text: string, line: number): string {
  return line <= LINES_BEFORE_SKIPPING ? text : ['…', ...text.split('\n').slice(line - 3)].join('\n');
}

function abridgeDifference(difference: Difference, { tolerance }: Case): Difference {
  if (difference.kind === 'number') return { ...difference, expected: withoutNoise(difference.expected, tolerance) };
  if (difference.kind === 'value')
    return { ...difference, expected: abridge(difference.expected), got: abridge(difference.got) };
  if ('item' in difference) return { ...difference, item: abridge(difference.item) };
  if (difference.kind !== 'token') return difference;
  return {
    ...difference,
    expected: difference.expected && cutShort(difference.expected, 60),
    got: difference.got && cutShort(difference.got, 60),
  };
}
