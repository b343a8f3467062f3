// Suites from the keys and the reference.

import { seededUniform } from '../base/seeded.ts';
import { type Course, hiddenSeed, refuseEdition } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { type ExerciseKey, loadKey } from '../course/key.ts';
import type { Solver } from '../course/kinds/kind.ts';
import type { Answer } from '../values/answer.ts';
import { measured } from './measure.ts';
import { type Reference, withReference } from './reference.ts';
import { type Case, type Fingerprint, isDiagnosable, type Suite, suiteOf } from './suite.ts';

/** Practice cases are the same for everyone, for ever. */
export const PRACTICE_SEED = 'practice';

export interface Seeds {
  practice: string;
  /** Without it, the suite has no hidden cases. */
  hidden?: string;
}

/** What one of the key's own solvers answers. They are trusted, so they run in this process. */
export async function answersOf(solve: Solver, exercise: Exercise, cases: Case[], seed = ''): Promise<Answer[]> {
  const ask = (asked: Case): Promise<Answer> =>
    withRandom(seed + asked.encoded, () => exercise.contract.ask(solve, asked.encoded)).catch((error) =>
      threw(error, asked),
    );
  return measured(exercise, cases, await Promise.all(cases.map(ask)));
}

/** As in a sealed process, up to the first `await`. */
function withRandom<Result>(seed: string, use: () => Result): Result {
  const { random } = Math;
  let seeded: (() => number) | undefined;
  Math.random = () => {
    seeded ??= seededUniform(seed);
    return seeded();
  };
  try {
    return use();
  } finally {
    Math.random = random;
  }
}

/** With no more of the message than the case asks for, since students' editions hold these answers. */
function threw(error: unknown, { expected }: Case): Answer {
  const mustSay = (expected.kind === 'threw' && expected.mustSay) || '';
  const name = error instanceof Error ? error.name : '';
  return { kind: 'threw', message: mustSay && String(error).includes(mustSay) ? `${name}: ${mustSay}` : name };
}

/** A key calls the reference in this process, where an endless loop could not be stopped. So it is tried sealed first. */
export async function openKey(course: Course, reference: Reference, exercise: Exercise): Promise<ExerciseKey> {
  await reference(exercise, exercise.examples);
  return loadKey(course.dir, exercise);
}

export async function buildSuite(
  reference: Reference,
  exercise: Exercise,
  key: ExerciseKey,
  seeds: Seeds,
): Promise<Suite> {
  const questions = [...exercise.examples, ...key.practice(seeds.practice)];
  const secret = seeds.hidden === undefined ? [] : key.hidden(seeds.hidden);
  const [visible, hidden] = await Promise.all([
    reference(exercise, questions),
    secret.length > 0 ? reference(exercise, secret) : [],
  ]);
  return suiteOf(exercise, visible, hidden, await fingerprintsOn(visible, exercise, key));
}

export function fingerprintsOn(cases: Case[], exercise: Exercise, { mistakes }: ExerciseKey): Promise<Fingerprint[]> {
  const asked = cases.filter(isDiagnosable);
  return Promise.all(
    mistakes.map(async ({ id, noisy, solve }) => ({ id, noisy, answers: await answersOf(solve, exercise, asked) })),
  );
}

/** `sources` are the files that each suite's key was built from. */
export async function buildSuites(
  course: Course,
  ids: string[],
  seeds: Seeds,
): Promise<(Suite & { sources: string[] })[]> {
  refuseEdition(course);
  const exercises = ids.map((id) => course.exercise(id));
  const built = await withReference(course, (reference) =>
    Promise.allSettled(
      exercises.map(async (exercise) => {
        const key = await openKey(course, reference, exercise);
        return { ...(await buildSuite(reference, exercise, key, seeds)), sources: key.sources };
      }),
    ),
  );
  // The first fault in course order, whichever came first in time.
  return built.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}

/** Suites with their hidden cases, for grading. They are never stored. */
export function fullSuites(course: Course, ids: string[]): Promise<Suite[]> {
  return buildSuites(course, ids, { practice: PRACTICE_SEED, hidden: hiddenSeed(course) });
}

/** Gives any exercise's full suite, building those that are not among `built` when they are first wanted. */
export function fullSuiteFinder(course: Course, built: Suite[]): (id: string) => Promise<Suite> {
  const suites = new Map(built.map((suite) => [suite.exercise.id, Promise.resolve(suite)]));
  return (id) => {
    const suite = suites.get(id) ?? fullSuites(course, [id]).then(([only]) => only as Suite);
    suites.set(id, suite);
    return suite;
  };
}
