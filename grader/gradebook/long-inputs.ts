// The evidence holds only the start of a long input. An appeal needs all of it, and one copy serves the whole class.
import type { Suite } from '../suite/suite.ts';
import { abridge } from '../values/abridge.ts';
import type { Value } from '../values/value.ts';
import type { Results } from './results.ts';

export interface LongInput {
  exercise: string;
  phase: 'visible' | 'hidden';
  index: number;
  input: Value;
  /** The runs that had this same case at this position. */
  runs: number[];
}

/** In characters. Nobody would read more. */
const MAX_LENGTH = 100_000;
/** Pages show about this many lines of a program's input. */
const LINES_SHOWN = 24;

function isCutShort(input: Value): boolean {
  const text = JSON.stringify(input);
  const hasManyLines = typeof input === 'string' && input.split('\n').length > LINES_SHOWN;
  return text.length <= MAX_LENGTH && (hasManyLines || text !== JSON.stringify(abridge(input)));
}

/** Those of the cases that somebody failed. */
export function longInputsOf(suites: Suite[], { students, runs: allRuns }: Results): LongInput[] {
  return suites.flatMap((suite) => {
    const exercise = suite.exercise.id;
    const failures = students.flatMap(({ exercises }) => exercises.find(({ id }) => id === exercise)?.failed ?? []);
    const digest = allRuns.at(-1)?.suites[exercise];
    const runs = allRuns.flatMap((run, position) => (run.suites[exercise] === digest ? position : []));
    return (['visible', 'hidden'] as const).flatMap((phase) => {
      const failed = new Set(failures.flatMap((each) => each[phase]));
      return suite[phase].flatMap(({ input }, index) =>
        failed.has(index) && isCutShort(input) ? { exercise, phase, index, input, runs } : [],
      );
    });
  });
}
