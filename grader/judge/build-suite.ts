import type { Answer } from '../compare/answers.ts';
import { type Course, hiddenSeed } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { type ExerciseKey, loadKey, type Solver } from '../course/key.ts';
import type { Fingerprint } from '../diagnose/evidence.ts';
import { toValue } from '../values/to-value.ts';
import { parseArguments } from '../values/value.ts';
import { Reference } from './reference.ts';
import { refuseEdition } from './stored-suite.ts';
import { type Case, inputJson, isDiagnosable, type Suite } from './suite.ts';

/** Practice cases are the same for everyone, for ever. */
export const PRACTICE_SEED = 'practice';

export interface Seeds {
  practice: string;
  /** Without it, the suite has no hidden cases. */
  hidden?: string;
}

/** What one of the key's own solvers answers. They are trusted, so they run in this process. */
export async function answerWith(solve: Solver, asked: Pick<Case, 'input'>): Promise<Answer> {
  try {
    if (typeof asked.input === 'string') return { kind: 'printed', text: String(await solve(asked.input)) };
    return { kind: 'returned', value: toValue(await solve(...parseArguments(inputJson(asked)))) };
  } catch {
    return { kind: 'threw' };
  }
}

/** A key calls the reference in this process, where an endless loop could not be stopped. So it is tried sealed first. */
export async function openKey(course: Course, reference: Reference, exercise: Exercise): Promise<ExerciseKey> {
  await reference.answer(exercise, exercise.examples);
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
    reference.answer(exercise, questions),
    secret.length > 0 ? reference.answer(exercise, secret) : [],
  ]);
  return { exercise, visible, hidden, fingerprints: await fingerprintsOn(visible, key) };
}

export function fingerprintsOn(cases: Case[], { mistakes }: ExerciseKey): Promise<Fingerprint[]> {
  const asked = cases.filter(isDiagnosable);
  return Promise.all(
    mistakes.map(async ({ id, noisy, solve }) => ({
      id,
      noisy,
      answers: await Promise.all(asked.map((each) => answerWith(solve, each))),
    })),
  );
}

/** Builds suites from the keys and the reference. `sources` are the files that each key was built from. */
export async function buildSuites(
  course: Course,
  ids: string[],
  seeds: Seeds,
): Promise<(Suite & { sources: string[] })[]> {
  const exercises = ids.map((id) => course.exercise(id));
  const reference = new Reference(course);
  try {
    const built = await Promise.allSettled(
      exercises.map(async (exercise) => {
        const key = await openKey(course, reference, exercise);
        return { ...(await buildSuite(reference, exercise, key, seeds)), sources: key.sources };
      }),
    );
    // The first in course order, whichever failed first in time.
    return built.map((result) => {
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    });
  } finally {
    reference.close();
  }
}

/** Suites with their hidden cases, for grading. They are never stored. */
export function fullSuites(course: Course, ids: string[]): Promise<Suite[]> {
  refuseEdition(course);
  return buildSuites(course, ids, { practice: PRACTICE_SEED, hidden: hiddenSeed(course) });
}
