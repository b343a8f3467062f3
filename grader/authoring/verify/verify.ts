import pMap from 'p-map';
import { type Course, hiddenSeed } from '../../course/course.ts';
import type { ExerciseKey } from '../../course/key.ts';
import { buildSuite, openKey, PRACTICE_SEED, type Seeds } from '../../judge/build-suite.ts';
import { Reference } from '../../judge/reference.ts';
import type { Suite } from '../../judge/suite.ts';
import { Problem } from '../../text/problem.ts';
import type { Evidence, Finding, Verification } from './findings.ts';
import { checkMargins } from './margins.ts';
import { checkRepeatable, OTHER_SEEDS, suitesOnOtherSeeds, trulyHidden } from './seeds.ts';
import { checkSolvers } from './solvers.ts';
import { checkSubmissions } from './submissions.ts';
import { checkCourseTexts, checkTexts } from './texts.ts';

/** Enough for the reference to answer for one exercise while the key's solvers run for another. */
const EXERCISES_AT_ONCE = 4;

/** Gathers the evidence that each exercise is sound. A broken one is a finding, and the others go on. */
export async function verify(course: Course, ids: string[]): Promise<Verification> {
  const seeds = { practice: PRACTICE_SEED, hidden: hiddenSeed(course) };

  async function verifyExercise(id: string): Promise<{ evidence: Evidence; suite?: Suite }> {
    const reference = new Reference(course);
    try {
      const exercise = course.exercise(id);
      const key = await openKey(course, reference, exercise);
      const suite = await buildSuite(reference, exercise, key, seeds);
      const evidence = await examine(reference, suite, key, seeds);
      evidence.findings.push(...checkTexts(suite, course.settings));
      return { evidence, suite };
    } catch (error) {
      return { evidence: { id, findings: [findingOf(error, 'broken')] } };
    } finally {
      reference.close();
    }
  }

  const all = await pMap(ids, verifyExercise, { concurrency: EXERCISES_AT_ONCE });
  const suites = all.flatMap(({ suite }) => suite ?? []);
  const graded = await checkSubmissions(course, suites);
  const exercises = all.map(({ evidence }) => ({
    ...evidence,
    findings: [...withoutRepeats(graded.get(evidence.id) ?? []), ...evidence.findings],
  }));
  return { otherSeeds: OTHER_SEEDS, findings: checkCourseTexts(course.settings), exercises };
}

async function examine(
  reference: Reference,
  suite: Suite,
  key: ExerciseKey,
  seeds: Required<Seeds>,
): Promise<Evidence> {
  const { exercise, visible, hidden } = suite;
  const findings = await checkRepeatable(reference, suite, key, seeds);
  if (trulyHidden(suite).length === 0)
    findings.push({ kind: hidden.length === 0 ? 'no-hidden-cases' : 'hidden-are-visible' });
  const mistakes = new Set(key.mistakes.map(({ id }) => id));
  for (const name of Object.keys(exercise.mistakes))
    if (!mistakes.has(name)) findings.push({ kind: 'mistake-without-solver', name });

  const others = await suitesOnOtherSeeds(reference, suite, key).catch((error: unknown) => {
    findings.push(findingOf(error, 'broken-on-other-seed'));
    return [];
  });
  const rounds = await Promise.all([suite, ...others].map((each) => checkSolvers(each, key)));
  const onSeeds = rounds.flatMap((round, seed) =>
    round.findings.map((found) => ({ ...found, seed: seed || undefined })),
  );
  const sheets = { methods: rounds.flatMap((each) => each.methods), mistakes: rounds.flatMap((each) => each.mistakes) };
  const margins = checkMargins(sheets, [...visible, ...hidden], exercise.tolerance);
  const methods = Object.keys(key.methods).length;
  return {
    id: exercise.id,
    counts: { visible: visible.length, hidden: hidden.length, methods, mistakes: mistakes.size },
    ...margins,
    findings: [...findings, ...withoutRepeats(onSeeds), ...margins.findings],
  };
}

/** Anything but a `Problem` is the grader's own fault, and no evidence about the course. */
function findingOf(error: unknown, kind: 'broken' | 'broken-on-other-seed'): Finding {
  if (error instanceof Problem) return { kind, text: error.text };
  throw error;
}

/** One flaw shows on many seeds, or in each language: the first will do. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const flaws = findings.map((found) => `${found.kind} ${'name' in found ? found.name : ''}`);
  return findings.filter((_, index) => flaws.indexOf(flaws[index] as string) === index);
}
