// Marks one run: of the visible cases, or of the hidden ones.
import { createHash } from 'node:crypto';
import type { Text } from '../base/language.ts';
import type { Exercise } from '../course/exercise.ts';
import { endsTheRun } from '../sandbox/outcome.ts';
import type { Step, Transcript } from '../sandbox/session.ts';
import type { Case } from '../suite/suite.ts';
import { contentOf } from '../values/answer.ts';
import { type Difference, differenceFrom } from '../values/compare.ts';
import { abridgeOutcome, effortOf, type Miss, toFailure } from './failure.ts';
import { statusOfFailures } from './score.ts';
import type { Status, Tally } from './verdict.ts';

export interface Marks {
  tally: Tally;
  status: Status;
  /** The code ran into a limit that ends its run. */
  wasCutOff: boolean;
  /** Set when every case ended in the same way; equal for two runs when that way is the same. */
  onlyOutcome?: string;
  misses: Miss[];
}

/** Of the visible cases, and again of the hidden ones. */
const FAILURES_KEPT = 3;
const ALIKE = { digits: 6, zero: 1e-10 };
const DIGEST_LENGTH = 10;

export const failedToLoad = ({ load }: Transcript): Step | undefined =>
  load?.outcome.kind === 'returned' ? undefined : load;

export function mark(exercise: Exercise, cases: Case[], transcript: Transcript): Marks {
  const load = failedToLoad(transcript);
  const steps = load ? [load] : transcript.cases;
  const misses = steps.flatMap((step, index): Miss[] => {
    const asked = cases[index] as Case;
    // A file that throws while loading has not thrown for this case.
    const difference: Difference | undefined = load ? { kind: 'ending' } : differenceFrom(asked, step.outcome);
    return difference ? [{ ...step, index, asked, difference }] : [];
  });
  const passed = steps.length - misses.length;
  const outcomes = misses.map(({ outcome }) => outcome);
  const shown = misses.toSorted(bestToShow).slice(0, FAILURES_KEPT);
  return {
    tally: {
      total: cases.length,
      passed,
      failed: misses.map(({ index }) => index),
      failures: shown.map((miss) => toFailure(exercise, miss)),
      topics: load ? undefined : topicsOf(misses),
    },
    status: passed === cases.length ? 'passed' : statusOfFailures(outcomes),
    wasCutOff: outcomes.some(endsTheRun),
    onlyOutcome: onlyOutcome(steps),
    misses,
  };
}

/** Numbers are rounded, since one mistake written in two ways differs in its last digits. */
export function digestOfMisses(misses: Miss[]): string {
  const answers = misses.map(({ index, outcome, difference }) => {
    const got = abridgeOutcome(outcome, difference);
    if (got.kind === 'stopped') return [index, got.reason];
    return [index, got.kind === 'returned' ? got.value : contentOf(got)];
  });
  const rounded = (number: number): number => (Math.abs(number) < ALIKE.zero ? 0 : +number.toPrecision(ALIKE.digits));
  const text = JSON.stringify(answers, (_key, part) => (typeof part === 'number' ? rounded(part) : part));
  return createHash('sha256').update(text).digest('hex').slice(0, DIGEST_LENGTH);
}

function topicsOf(misses: Miss[]): Text[] | undefined {
  const topics = new Map(
    misses.flatMap(({ asked: { topic } }) => (topic ? [[JSON.stringify(topic), topic] as const] : [])),
  );
  return topics.size > 0 ? [...topics.values()] : undefined;
}

/** What decided the status comes first, and a missing throw last; otherwise the easiest to work by hand. */
function bestToShow(a: Miss, b: Miss): number {
  const rank = ({ outcome, asked }: Miss): number => {
    if (outcome.kind === 'stopped') return endsTheRun(outcome) ? 0 : 1;
    return asked.expected.kind === 'threw' ? 3 : 2;
  };
  return rank(a) - rank(b) || effortOf(a.asked) - effortOf(b.asked);
}

function onlyOutcome(steps: Step[]): string | undefined {
  const describe = ({ outcome }: Step): string =>
    outcome.kind === 'returned' || outcome.kind === 'printed' ? JSON.stringify(contentOf(outcome)) : 'none';
  const first = steps[0] && describe(steps[0]);
  return steps.every((step) => describe(step) === first) ? first : undefined;
}
