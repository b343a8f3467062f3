// Marks one run: of the visible cases, or of the hidden ones.
import type { Text } from '../base/language.ts';
import type { Exercise } from '../course/exercise.ts';
import type { Outcome, StopReason } from '../sandbox/outcome.ts';
import type { Step, Transcript } from '../sandbox/session.ts';
import type { Case } from '../suite/suite.ts';
import { abridge, cutShort } from '../values/abridge.ts';
import { contentOf } from '../values/answer.ts';
import { type Difference, differenceFrom } from '../values/compare.ts';
import { plotOf } from './plot.ts';
import { statusOfFailures } from './score.ts';
import type { Failure, Status, Tally } from './verdict.ts';

interface Miss extends Step {
  index: number;
  asked: Case;
  difference: Difference;
}

export interface Marks {
  tally: Tally;
  status: Status;
  /** The code ran into a limit that ends its run. */
  wasCutOff: boolean;
  /** Set when every case ended in the same way; equal for two runs when that way is the same. */
  onlyOutcome?: string;
}

const ENDS_THE_RUN: StopReason[] = ['time', 'memory', 'output', 'crash'];
/** Of the visible cases, and again of the hidden ones. */
const FAILURES_KEPT = 3;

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
    wasCutOff: outcomes.some((outcome) => outcome.kind === 'stopped' && ENDS_THE_RUN.includes(outcome.reason)),
    onlyOutcome: onlyOutcome(steps),
  };
}

function topicsOf(misses: Miss[]): Text[] | undefined {
  const topics = new Map(
    misses.flatMap(({ asked: { topic } }) => (topic ? [[JSON.stringify(topic), topic] as const] : [])),
  );
  return topics.size > 0 ? [...topics.values()] : undefined;
}

/** What decided the status comes first, and a missing throw last; otherwise the smallest input. */
function bestToShow(a: Miss, b: Miss): number {
  const rank = ({ outcome, asked }: Miss): number => {
    if (outcome.kind === 'stopped') return ENDS_THE_RUN.includes(outcome.reason) ? 0 : 1;
    return asked.expected.kind === 'threw' ? 3 : 2;
  };
  return rank(a) - rank(b) || a.asked.encoded.length - b.asked.encoded.length;
}

function onlyOutcome(steps: Step[]): string | undefined {
  const describe = ({ outcome }: Step): string =>
    outcome.kind === 'returned' || outcome.kind === 'printed' ? JSON.stringify(contentOf(outcome)) : 'none';
  const first = steps[0] && describe(steps[0]);
  return steps.every((step) => describe(step) === first) ? first : undefined;
}

function toFailure({ contract }: Exercise, { index, asked, outcome, difference, prints }: Miss): Failure {
  const { name, input, expected } = asked;
  const hasValues = expected.kind === 'returned' && outcome.kind === 'returned';
  return {
    index,
    name,
    input: abridge(input),
    expected: abridgeOutcome(expected),
    got: abridgeOutcome(outcome),
    difference: abridgeDifference(difference),
    prints: prints || undefined,
    plot: hasValues
      ? plotOf(contract.plot, input, { right: contentOf(expected), yours: contentOf(outcome) })
      : undefined,
  };
}

export function abridgeOutcome(outcome: Outcome): Outcome {
  if (outcome.kind === 'returned')
    return {
      ...outcome,
      value: abridge(outcome.value),
      measuredFrom: outcome.measuredFrom && abridge(outcome.measuredFrom),
    };
  if (outcome.kind === 'broke')
    return { ...outcome, name: cutShort(outcome.name, 100), detail: outcome.detail && abridge(outcome.detail) };
  if (outcome.kind === 'printed') return { ...outcome, text: cutShort(outcome.text) };
  if (outcome.kind === 'threw') return { ...outcome, message: cutShort(outcome.message) };
  return { ...outcome, detail: outcome.detail && cutShort(outcome.detail, 300) };
}

function abridgeDifference(difference: Difference): Difference {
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
