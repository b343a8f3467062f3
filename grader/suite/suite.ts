import { answerTypeOf, type Exercise, type Question } from '../course/exercise.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Job } from '../sandbox/session.ts';
import type { Answer } from '../values/answer.ts';
import { type Expectation, numbersIn } from '../values/compare.ts';
import { ANY } from '../values/type.ts';
import { isCode } from '../values/value.ts';

/** A question with the reference's answer. */
export interface Case extends Question, Expectation {
  /** The input as the sealed process gets it. Encoded once for the whole class. */
  encoded: string;
}

/** What one form of a known mistake answers on each diagnosable visible case. */
export interface Fingerprint {
  id: string;
  noisy: boolean;
  answers: Answer[];
}

/** All that it takes to grade one exercise. */
export interface Suite {
  exercise: Exercise;
  /** The spec's examples, then the practice cases. */
  visible: Case[];
  /** Empty for `check`. */
  hidden: Case[];
  fingerprints: Fingerprint[];
  /** A verdict rests on more than what the code returns or prints. */
  hasRules: boolean;
}

export function caseOf({ contract }: Exercise, { name, topic, input, tolerance }: Question, expected: Answer): Case {
  const type = contract.measure ? ANY : answerTypeOf(contract, input);
  return { name, topic, input, tolerance, expected, type, encoded: contract.encode(input) };
}

export function suiteOf(exercise: Exercise, visible: Case[], hidden: Case[], fingerprints: Fingerprint[]): Suite {
  // Hidden cases have no say in how the visible ones are marked, since `check` does not have them.
  const visibleAreCounts = areWhole(visible);
  return {
    exercise,
    visible: visibleAreCounts ? visible.map(asCount) : visible,
    hidden: visibleAreCounts && areWhole(hidden) ? hidden.map(asCount) : hidden,
    fingerprints,
    hasRules: hasRules(exercise, [...visible, ...hidden]),
  };
}

const isWhole = (number: number): boolean => number === Math.trunc(number);
const areWhole = (cases: Case[]): boolean => cases.every(({ expected }) => numbersIn(expected).every(isWhole));

/** A tolerance that the author set stands. */
function asCount(asked: Case): Case {
  return asked.tolerance.isDefault ? { ...asked, tolerance: { ...asked.tolerance, isCount: true } } : asked;
}

const MAX_DIAGNOSED_INPUT_LENGTH = 50_000;

/** A huge case shows no mistake that small ones do not, and would have every wrong solver's answer to it stored. */
export const isDiagnosable = ({ encoded }: Case): boolean => encoded.length <= MAX_DIAGNOSED_INPUT_LENGTH;

export function jobFor({ contract, limits, forbid }: Exercise, bundle: Bundle): Job {
  return { bundle, entry: contract.entry, limits, forbid };
}

function hasRules({ forbid, contract: { entry } }: Exercise, cases: Case[]): boolean {
  if (forbid.length > 0 || entry.as !== 'module') return forbid.length > 0;
  const hasBudget = ({ input }: Case): boolean =>
    Object.values(input as object).some((arg) => isCode(arg) && arg.budget);
  return !entry.isFunction || entry.unchanged.length > 0 || cases.some(hasBudget);
}

/** A hidden case that is also a visible one, as small ones can be by chance, hides nothing. */
export function trulyHidden({ visible, hidden }: Suite): Case[] {
  const shown = new Set(visible.map(({ encoded }) => encoded));
  return hidden.filter(({ encoded }) => !shown.has(encoded));
}
