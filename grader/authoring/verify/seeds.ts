// Whether an exercise's cases are the same on every run, and what they are on other seeds.

import { isDeepStrictEqual } from 'node:util';
import { Problem } from '../../base/problem.ts';
import type { Exercise, Question, WrittenQuestion } from '../../course/exercise.ts';
import type { ExerciseKey } from '../../course/key.ts';
import { fingerprintsOn, type Seeds } from '../../suite/build.ts';
import type { Reference } from '../../suite/reference.ts';
import { type Case, isDiagnosable, type Suite, suiteOf } from '../../suite/suite.ts';
import type { Finding } from './findings.ts';
import type { AnswerSet } from './margins.ts';

export const OTHER_SEEDS = 20;
const ANY_ERROR = { abs: Number.POSITIVE_INFINITY, rel: 0 };

/** The limit on output is for one seed's visible cases, or its hidden ones. */
const forManyCases = ({ limits, ...exercise }: Exercise): Exercise => ({
  ...exercise,
  limits: { ...limits, outputMB: 2 * OTHER_SEEDS * limits.outputMB },
});

/** Asks everything again, backwards, so that state kept between calls shows too. */
export async function checkRepeatable(
  reference: Reference,
  { exercise, visible, hidden }: Suite,
  key: ExerciseKey,
  seeds: Required<Seeds>,
): Promise<Finding[]> {
  const first = [...visible, ...hidden].reverse();
  const questions = [...exercise.examples, ...key.practice(seeds.practice), ...key.hidden(seeds.hidden)].reverse();
  const inputsOf = (all: Question[]): string => JSON.stringify(all.map(({ input }) => input));
  if (inputsOf(questions) !== inputsOf(first)) return [{ kind: 'generator-varies' }];
  // It answered these once, so failing or contradicting an `expect` now is a different answer too.
  const second = await reference(forManyCases(exercise), questions).catch((error: unknown) => {
    if (error instanceof Problem) return [];
    throw error;
  });
  const answersOf = (cases: Case[]): string => JSON.stringify(cases.map(({ expected }) => expected));
  return answersOf(first) === answersOf(second) ? [] : [{ kind: 'reference-varies' }];
}

/** For a reference that uses `Math.random`: its own answers on other random numbers, as a sound method's. */
export async function answersByChance(
  reference: Reference,
  { exercise, visible, hidden }: Suite,
  key: ExerciseKey,
  seeds: Required<Seeds>,
): Promise<AnswerSet[]> {
  const cases = [...visible, ...hidden];
  const written = [...exercise.examples, ...key.practice(seeds.practice), ...key.hidden(seeds.hidden)];
  // How far it strays from an `expect` is for the margins to tell.
  const questions = written.map((each) => (each.claim?.kind === 'threw' ? each : { ...each, tolerance: ANY_ERROR }));
  const sets: AnswerSet[] = [];
  for (let round = 1; round <= OTHER_SEEDS; round++) {
    const answers = (await reference(forManyCases(exercise), questions, `chance ${round}`)).map(
      ({ expected }) => expected,
    );
    if (
      round === 1 &&
      isDeepStrictEqual(
        answers,
        cases.map(({ expected }) => expected),
      )
    )
      break;
    sets.push({ name: 'reference', cases, answers });
  }
  return sets;
}

/** As `buildSuite` would give them, but with one run of the reference for all of them. */
export async function suitesOnOtherSeeds(reference: Reference, suite: Suite, key: ExerciseKey): Promise<Suite[]> {
  const { exercise } = suite;
  const series = Array.from({ length: OTHER_SEEDS }, (_, index): [WrittenQuestion[], WrittenQuestion[]] => {
    const seed = `verify ${index + 1}`;
    return [key.practice(seed), key.hidden(seed)];
  });
  const answered = await reference(forManyCases(exercise), series.flat(2));
  const examples = await reference(exercise, exercise.examples);
  const examplesDiagnosed = examples.filter(isDiagnosable).length;

  const suites: Suite[] = [];
  for (const questions of series) {
    const [practice = [], hidden = []] = questions.map(({ length }) => answered.splice(0, length));
    const fingerprints = (await fingerprintsOn(practice, exercise, key)).map((fingerprint, form) => {
      const onExamples = suite.fingerprints[form]?.answers.slice(0, examplesDiagnosed) ?? [];
      return { ...fingerprint, answers: [...onExamples, ...fingerprint.answers] };
    });
    suites.push(suiteOf(exercise, [...examples, ...practice], hidden, fingerprints));
  }
  return suites;
}
