import type { Course } from '../course/course.ts';
import { bundler } from '../sandbox/bundle.ts';
import { Session } from '../sandbox/session.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Submission } from '../submission/submission.ts';
import { cutShort } from '../values/abridge.ts';
import { Attempt } from './attempt.ts';
import { type Choice, chooseFile, ungraded } from './choose-file.ts';
import type { ExerciseResult, Sources } from './result.ts';
import type { Suite } from './suite.ts';
import { visibleSuites } from './visible-suites.ts';

export interface Judgement {
  /** In the order of the suites. */
  exercises: ExerciseResult[];
  /** The files that were run, cut short if they are very long. */
  sources: Sources;
}

interface Entrant {
  suite: Suite;
  choice: Choice;
  attempt?: Attempt;
  /** Set when the grader itself failed. */
  fault?: { error: unknown };
}

export const MAX_SOURCE_LENGTH = 50_000;

/**
 * Grades one submission, in one sealed process: `check`, `watch`, `grade` and `verify` all come through here.
 * Nothing that a student hands in makes it reject; a fault of the grader's makes the exercise `ungraded`.
 */
export async function judge(
  course: Course,
  submission: Submission,
  suites: Suite[],
  failuresKept = 1,
): Promise<Judgement> {
  const bundle = bundler((from, specifier) => submission.resolve(from, specifier));
  let session: Session | undefined;

  async function enter(suite: Suite, choice: Choice): Promise<Entrant> {
    const entrant: Entrant = { suite, choice };
    if (!('source' in entrant.choice)) return entrant;
    try {
      session ??= new Session(course.memoryMB);
      entrant.attempt = new Attempt(session, suite, await bundle(entrant.choice.source), failuresKept);
      await entrant.attempt.runVisible();
    } catch (error) {
      entrant.fault = { error };
    }
    return entrant;
  }

  try {
    const entrants = await Promise.all(
      suites.map(async (suite) => enter(suite, await chooseFile(submission, suite.exercise))),
    );
    await blameImports(course, entrants, enter);
    // Only now does a hidden input enter the process, so none can come out in what a student is shown.
    await Promise.all(
      entrants.map((entrant) =>
        entrant.attempt?.runHidden().catch((error: unknown) => {
          entrant.fault = { error };
        }),
      ),
    );
    const sources = entrants.flatMap(({ attempt }) => attempt?.bundle.sources ?? []);
    return {
      exercises: entrants.map(resultOf),
      sources: Object.fromEntries(sources.map(({ path, text }) => [path, cutShort(text, MAX_SOURCE_LENGTH)])),
    };
  } finally {
    session?.close();
  }
}

function resultOf({ suite: { exercise }, choice, attempt, fault }: Entrant): ExerciseResult {
  const { status, score, ...details } =
    'verdict' in choice ? choice.verdict : fault || !attempt ? ungraded(fault?.error) : attempt.verdict;
  const imports = attempt?.bundle.sources.slice(1).map(({ path }) => path);
  const files = { file: choice.file, otherFiles: choice.otherFiles, imports: imports?.length ? imports : undefined };
  return { id: exercise.id, status, score, max: exercise.points, ...files, ...details };
}

/** Points a failing exercise to the earliest exercise that it imports and that fails too. */
async function blameImports(
  course: Course,
  entrants: Entrant[],
  enter: (suite: Suite, choice: Choice) => Promise<Entrant>,
): Promise<void> {
  const match = nameMatcher(course.ids);
  const byFile = new Map(entrants.map((entrant) => [entrant.choice.file, entrant]));
  const fails = (entrant: Entrant): boolean => !['passed', 'ungraded'].includes(resultOf(entrant).status);

  for (const entrant of entrants) {
    const { suite, attempt, choice } = entrant;
    if (!attempt || !fails(entrant) || isOwnLoadFault(attempt, choice.file)) continue;
    const named = attempt.bundle.sources.map((source) => ({ source, name: match(source.path.replace(/^.*\//, '')) }));
    for (const id of course.ids) {
      const source = named.find(({ name }) => name?.id === id && name.distance < 2)?.source;
      if (!source || id === suite.exercise.id) continue;
      const other =
        byFile.get(source.path) ?? (await enter((await visibleSuites(course, [id]))[0] as Suite, { source }));
      byFile.set(source.path, other);
      if (!fails(other) || (onlyFailsToThrow(other) && !onlyFailsToThrow(entrant))) continue;
      attempt.verdict.diagnosis = { id: 'imported-exercise-fails', name: id };
      break;
    }
  }
}

/** Such code gives right values, so it cannot be why another exercise's values are wrong. */
function onlyFailsToThrow({ attempt }: Entrant): boolean {
  return attempt?.verdict.visible?.failures[0]?.expected.kind === 'threw';
}

function isOwnLoadFault({ verdict: { loadFailure } }: Attempt, file: string | undefined): boolean {
  return loadFailure?.kind === 'stopped' && (loadFailure.reason === 'no-export' || loadFailure.at?.file === file);
}
