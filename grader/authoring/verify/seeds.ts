// Whether an exercise's cases are the same on every run, and what they are on other seeds.
import type { Exercise, Question } from '../../course/exercise.ts';
import type { ExerciseKey } from '../../course/key.ts';
import { fingerprintsOn, type Seeds } from '../../judge/build-suite.ts';
import type { Reference } from '../../judge/reference.ts';
import { type Case, inputJson, isDiagnosable, type Suite } from '../../judge/suite.ts';
import { Problem } from '../../text/problem.ts';
import type { Finding } from './findings.ts';

export const OTHER_SEEDS = 20;

/** The limit on output is for one seed's visible cases, or its hidden ones. */
const forManyCases = ({ limits, ...exercise }: Exercise): Exercise => ({
  ...exercise,
  limits: { ...limits, outputMB: 2 * OTHER_SEEDS * limits.outputMB },
});

/** Asks everything again, and backwards, so that state kept between calls shows too. */
export async function checkRepeatable(
  reference: Reference,
  { exercise, visible, hidden }: Suite,
  key: ExerciseKey,
  seeds: Required<Seeds>,
): Promise<Finding[]> {
  const first = [...visible, ...hidden].reverse();
  const questions = [...exercise.examples, ...key.practice(seeds.practice), ...key.hidden(seeds.hidden)].reverse();
  if (questions.map(inputJson).join() !== first.map(inputJson).join()) return [{ kind: 'generator-varies' }];
  // It answered these once, so failing or contradicting an `expect` now is a different answer too.
  const second = await reference.answer(forManyCases(exercise), questions).catch((error: unknown) => {
    if (error instanceof Problem) return [];
    throw error;
  });
  const answersOf = (cases: Case[]): string => JSON.stringify(cases.map(({ expected }) => expected));
  return answersOf(first) === answersOf(second) ? [] : [{ kind: 'reference-varies' }];
}

/** As `buildSuite` would give them, but with one run of the reference for all, and the examples answered only once. */
export async function suitesOnOtherSeeds(reference: Reference, suite: Suite, key: ExerciseKey): Promise<Suite[]> {
  const { exercise } = suite;
  const series = Array.from({ length: OTHER_SEEDS }, (_, index): [Question[], Question[]] => {
    const seed = `verify ${index + 1}`;
    return [key.practice(seed), key.hidden(seed)];
  });
  const answered = await reference.answer(forManyCases(exercise), series.flat(2));
  const examples = exercise.examples.length;

  const suites: Suite[] = [];
  for (const questions of series) {
    const [practice = [], hidden = []] = questions.map(({ length }) => answered.splice(0, length));
    const fingerprints = (await fingerprintsOn(practice, key)).map((fingerprint, form) => {
      const onExamples =
        suite.fingerprints[form]?.answers.slice(0, exercise.examples.filter(isDiagnosable).length) ?? [];
      return { ...fingerprint, answers: [...onExamples, ...fingerprint.answers] };
    });
    suites.push({ exercise, visible: [...suite.visible.slice(0, examples), ...practice], hidden, fingerprints });
  }
  return suites;
}

/** A hidden case that is also a visible one, as small ones can be by chance, hides nothing. */
export function trulyHidden({ visible, hidden }: Suite): Case[] {
  const shown = new Set(visible.map(inputJson));
  return hidden.filter((asked) => !shown.has(inputJson(asked)));
}
