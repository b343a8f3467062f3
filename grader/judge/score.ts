import type { Outcome } from '../sandbox/outcome.ts';
import type { ExerciseResult, Status, Tally } from './result.ts';

/** The lower of the two shares, so that a table of the visible answers earns nothing. */
export function scoreOf(points: number, tallies: Tally[], alwaysSameOutcome: boolean): number {
  const share = Math.min(...tallies.map(({ passed, total }) => (total === 0 ? 1 : passed / total)));
  return alwaysSameOutcome && share < 1 ? 0 : points * share;
}

/** The status that a set of failed outcomes earns. */
export function statusOfFailures(outcomes: Outcome[]): Status {
  const reasons = outcomes.flatMap((outcome) => (outcome.kind === 'stopped' ? outcome.reason : []));
  if (reasons.includes('time')) return 'timeout';
  return reasons.length > 0 ? 'error' : 'failed';
}

/** A total is null while any part of it is ungraded, never too low. */
export function totalOf(exercises: Pick<ExerciseResult, 'score' | 'max'>[]): { score: number | null; max: number } {
  const sum = (numbers: (number | null)[]): number =>
    Number(numbers.reduce<number>((a, b) => a + (b ?? 0), 0).toPrecision(12));
  const scores = exercises.map(({ score }) => score);
  return { score: scores.includes(null) ? null : sum(scores), max: sum(exercises.map(({ max }) => max)) };
}
