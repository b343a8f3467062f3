import { compareAnswers, type Difference } from '../compare/answers.ts';
import type { Exercise } from '../course/exercise.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Run, Step } from '../sandbox/session.ts';
import { abridge, cutShort } from '../values/abridge.ts';
import { plotOf } from './plot.ts';
import type { Failure, Status, Tally } from './result.ts';
import { statusOfFailures } from './score.ts';
import { type Case, inputJson } from './suite.ts';

interface Miss extends Step {
  index: number;
  asked: Case;
  difference: Difference;
}

export interface Phase {
  tally: Tally;
  status: Status;
  /** Set when every case ended in the same way; equal for two phases when that way is the same. */
  onlyOutcome?: string;
}

/** Compares one run, of the visible cases or of the hidden ones, and keeps the `kept` smallest failures. */
export function judgePhase(exercise: Exercise, cases: Case[], run: Run, kept: number): Phase {
  const steps = run.load && run.load.outcome.kind !== 'returned' ? [run.load] : run.cases;
  const misses = steps.flatMap((step, index): Miss[] => {
    const asked = cases[index] as Case;
    // A file that throws while loading has not thrown for this case.
    const difference =
      step === run.load ? ({ kind: 'ending' } as const) : compareAnswers(asked.expected, step.outcome, asked.tolerance);
    return difference ? [{ ...step, index, asked, difference }] : [];
  });
  const passed = steps.length - misses.length;
  const failures = misses
    .toSorted(bestToShow)
    .slice(0, kept)
    .map((miss) => toFailure(exercise, miss));
  return {
    tally: { total: cases.length, passed, failed: misses.map(({ index }) => index), failures },
    status: passed === cases.length ? 'passed' : statusOfFailures(misses.map(({ outcome }) => outcome)),
    onlyOutcome: onlyOutcome(steps),
  };
}

/** What decided the status comes first, and a missing throw last; otherwise the smallest input. */
function bestToShow(a: Miss, b: Miss): number {
  const rank = ({ outcome, asked }: Miss): number => {
    if (outcome.kind === 'stopped') return outcome.reason === 'time' ? 0 : 1;
    return asked.expected.kind === 'threw' ? 3 : 2;
  };
  return rank(a) - rank(b) || inputJson(a.asked).length - inputJson(b.asked).length;
}

function onlyOutcome(steps: Step[]): string | undefined {
  const describe = ({ outcome }: Step): string =>
    outcome.kind === 'threw' || outcome.kind === 'stopped' ? 'none' : JSON.stringify(outcome);
  const first = steps[0] && describe(steps[0]);
  return steps.every((step) => describe(step) === first) ? first : undefined;
}

function toFailure({ plot }: Exercise, { index, asked, outcome, difference, prints }: Miss): Failure {
  const { name, input, expected } = asked;
  const results = {
    ...(expected.kind === 'returned' && { right: expected.value }),
    ...(outcome.kind === 'returned' && { yours: outcome.value }),
  };
  return {
    index,
    name,
    input: abridge(input),
    expected: abridgeOutcome(expected.kind === 'threw' ? { kind: 'threw', message: '' } : expected),
    got: abridgeOutcome(outcome),
    difference: abridgeDifference(difference),
    prints: prints || undefined,
    plot: outcome.kind === 'returned' && expected.kind === 'returned' ? plotOf(plot, input, results) : undefined,
  };
}

export function abridgeOutcome(outcome: Outcome): Outcome {
  if (outcome.kind === 'returned') return { ...outcome, value: abridge(outcome.value) };
  if (outcome.kind === 'printed') return { ...outcome, text: cutShort(outcome.text) };
  if (outcome.kind === 'threw') return { ...outcome, message: cutShort(outcome.message) };
  return { ...outcome, detail: outcome.detail && cutShort(outcome.detail, 300) };
}

function abridgeDifference(difference: Difference): Difference {
  if (difference.kind === 'value')
    return { ...difference, expected: abridge(difference.expected), got: abridge(difference.got) };
  if (difference.kind !== 'token') return difference;
  return {
    ...difference,
    expected: difference.expected && cutShort(difference.expected, 60),
    got: difference.got && cutShort(difference.got, 60),
  };
}
