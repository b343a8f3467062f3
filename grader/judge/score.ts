import type { Outcome } from '../sandbox/outcome.ts';
import { sumOfPoints } from '../values/points.ts';
import type { Status, Tally, Verdict } from './verdict.ts';

/** The lower of the two shares, so that a table of the visible answers earns nothing. Nor does a constant. */
export function scoreOf(points: number, runs: { tally: Tally; onlyOutcome?: string }[]): number {
  const share = Math.min(...runs.map(({ tally }) => (tally.total === 0 ? 1 : tally.passed / tally.total)));
  const outcome = runs[0]?.onlyOutcome;
  const isConstant = outcome !== undefined && runs.every(({ onlyOutcome }) => onlyOutcome === outcome);
  return isConstant && share < 1 ? 0 : points * share;
}

/** The status that a set of failed outcomes earns. */
export function statusOfFailures(outcomes: Outcome[]): Status {
  const reasons = outcomes.flatMap((outcome) => (outcome.kind === 'stopped' ? outcome.reason : []));
  if (reasons.includes('time')) return 'timeout';
  return reasons.length > 0 ? 'error' : 'failed';
}

/** A total is null while any part of it is ungraded, never too low. */
export function totalOf(exercises: Pick<Verdict, 'score' | 'max'>[]): { score: number | null; max: number } {
  const scores = exercises.flatMap(({ score }) => score ?? []);
  const max = sumOfPoints(exercises.map((exercise) => exercise.max));
  return { score: scores.length < exercises.length ? null : sumOfPoints(scores), max };
}
