import pMap from 'p-map';
import { Problem } from '../../base/problem.ts';
import { type Course, hiddenSeed, refuseEdition } from '../../course/course.ts';
import type { ExerciseKey } from '../../course/key.ts';
import { ignoreFault } from '../../pinpoint/pinpoint.ts';
import { buildSuite, openKey, PRACTICE_SEED, type Seeds } from '../../suite/build.ts';
import { type Reference, withReference } from '../../suite/reference.ts';
import { type Suite, trulyHidden } from '../../suite/suite.ts';
import type { Tolerance } from '../../values/tolerance.ts';
import { findBlindSpots } from './blind-spots.ts';
import type { Finding, Soundness, Verification } from './findings.ts';
import { checkHandIns } from './hand-ins.ts';
import { checkMargins } from './margins.ts';
import { answersByChance, checkRepeatable, OTHER_SEEDS, suitesOnOtherSeeds } from './seeds.ts';
import { checkMethod, checkSolvers, hasRandomMethod } from './solvers.ts';
import { checkCourseTexts, checkTexts } from './texts.ts';

/** Enough for the reference to answer for one exercise while the key's solvers run for another. */
const EXERCISES_AT_ONCE = 4;
const ALTERNATIVES_TRIED = 3;
const WHATEVER_THE_TOLERANCE: Finding['kind'][] = [
  'no-hidden-cases',
  'hidden-are-visible',
  'mistake-without-solver',
  'untranslated',
  'bad-maths',
  'bad-image',
];

type Examined = Soundness & { suite?: Suite; others?: Suite[]; alternatives?: Tolerance[] };

/** Shows that each exercise is sound. A broken one is a finding, and the others go on. */
export async function verify(course: Course, ids: string[]): Promise<Verification> {
  refuseEdition(course);
  const exercises: Soundness[] = [];
  for (const { suite: _suite, alternatives, ...soundness } of await examineAll(course, ids)) {
    const suggestion = alternatives && (await firstThatPasses(course, soundness.id, alternatives));
    exercises.push({ ...soundness, suggestion });
  }
  return { otherSeeds: OTHER_SEEDS, findings: checkCourseTexts(course.settings), exercises };
}

/** Margins are not all: under a tolerance wide enough for a method, a constant may pass too. */
async function firstThatPasses(course: Course, id: string, alternatives: Tolerance[]): Promise<Tolerance | null> {
  for (const tolerance of alternatives.slice(0, ALTERNATIVES_TRIED)) {
    const [tried] = await examineAll(course.withTolerance(id, tolerance), [id]);
    if (tried?.findings.every(({ kind }) => WHATEVER_THE_TOLERANCE.includes(kind))) return tolerance;
  }
  return null;
}

async function examineAll(course: Course, ids: string[]): Promise<Examined[]> {
  const seeds = { practice: PRACTICE_SEED, hidden: hiddenSeed(course) };
  const examineOne = (id: string): Promise<Examined> =>
    withReference(course, async (reference) => {
      const exercise = course.exercise(id);
      const key = await openKey(course, reference, exercise);
      const suite = await buildSuite(reference, exercise, key, seeds);
      const { others = [], ...examined } = await examine(reference, suite, key, seeds);
      const blindSpots =
        examined.findings.length === 0 ? await findBlindSpots(course, suite, others).catch(ignoreFault) : undefined;
      return { ...examined, blindSpots, findings: [...examined.findings, ...checkTexts(suite, course)] };
    }).catch((error: unknown) => ({ id, findings: [findingOf(error, 'broken')] }));

  const all = await pMap(ids, examineOne, { concurrency: EXERCISES_AT_ONCE });
  const suites = all.flatMap(({ suite }) => suite ?? []);
  const handedIn = await checkHandIns(course, suites);
  return all.map((each) => ({ ...each, findings: [...withoutRepeats(handedIn.get(each.id) ?? []), ...each.findings] }));
}

async function examine(
  reference: Reference,
  suite: Suite,
  key: ExerciseKey,
  seeds: Required<Seeds>,
): Promise<Examined> {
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
  const rounds = await Promise.all([suite, ...others].map((each, round) => checkSolvers(each, key, round)));
  const onSeeds = rounds.flatMap((round, seed) =>
    round.findings.map((found) => ({ ...found, seed: seed || undefined })),
  );
  const byChance = findings.some(({ kind }) => kind.endsWith('-varies'))
    ? []
    : await answersByChance(reference, suite, key, seeds);
  const solved = {
    methods: [...rounds.flatMap((each) => each.methods), ...byChance],
    mistakes: rounds.flatMap((each) => each.mistakes),
    isRandom: byChance.length > 0 || (await hasRandomMethod(suite, key)) || undefined,
  };
  const margins = checkMargins(solved, [...visible, ...hidden], exercise.tolerance);
  const methods = Object.keys(key.methods).length;
  return {
    id: exercise.id,
    suite,
    others,
    counts: { visible: visible.length, hidden: hidden.length, methods, mistakes: mistakes.size },
    ...margins,
    findings: [...findings, ...withoutRepeats([...onSeeds, ...byChance.flatMap(checkMethod)]), ...margins.findings],
  };
}

/** Anything but a `Problem` is the grader's own fault, and says nothing about the course. */
function findingOf(error: unknown, kind: 'broken' | 'broken-on-other-seed'): Finding {
  if (error instanceof Problem) return { kind, text: error.text };
  throw error;
}

/** One flaw shows on many seeds, or in each language: the first will do. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const flaws = findings.map((found) => `${found.kind} ${'name' in found ? found.name : ''}`);
  return findings.filter((_, index) => flaws.indexOf(flaws[index] as string) === index);
}
