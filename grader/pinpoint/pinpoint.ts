/**
 * Finds the line to look at, once the verdicts are in. It never changes a status or a score.
 *
 * It has only the student's code and the visible cases, so it works in the students' edition and can give nothing
 * away. Its process is not the judge's, which has seen hidden inputs.
 */
import type { Course } from '../course/course.ts';
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import { importedExercises } from '../judge/imports.ts';
import type { Judgement, Verdict } from '../judge/verdict.ts';
import type { Files } from '../sandbox/bundle.ts';
import { type Runner, withRunner } from '../sandbox/runner.ts';
import type { Suite } from '../suite/suite.ts';
import type { Examination } from './examination.ts';
import type { Mend } from './mend.ts';

export interface Pinpointed extends Judgement {
  /** By exercise. */
  mends: Map<string, Mend | undefined>;
}

export const hasVisibleFailure = ({ status, loadFailure, visible }: Verdict): boolean =>
  status !== 'passed' && status !== 'ungraded' && (loadFailure ?? visible?.failures[0]) !== undefined;

/** `suites` are in the order of the verdicts, and `files` are what the imports meant when they were given. */
export async function pinpoint(
  course: Course,
  judgement: Judgement,
  suites: Suite[],
  files: Files,
): Promise<Pinpointed> {
  const mends = new Map<string, Mend | undefined>();
  if (!judgement.exercises.some(hasVisibleFailure)) return { ...judgement, mends };

  async function examineOne(verdict: Verdict, suite: Suite, runner: Runner): Promise<Verdict> {
    const path = verdict.file ?? '';
    const text = judgement.sources[path];
    if (text === undefined) return verdict;
    const [bundle, { examine }] = await Promise.all([
      runner.bundle({ path, text }, suite.exercise.supplies),
      import('./examine.ts'),
    ]);
    const soundFiles = blamedImport(verdict.diagnosis)
      ? []
      : importedExercises(verdict, course).map(({ file }) => file);
    const examination = await examine({ verdict, suite, bundle, runner, soundFiles });
    mends.set(verdict.id, examination.mend);
    return withExamination(verdict, examination);
  }

  return withRunner(course.memoryMB, files, async (runner) => {
    const exercises: Verdict[] = [];
    for (const [index, verdict] of judgement.exercises.entries()) {
      const examined =
        hasVisibleFailure(verdict) && (await examineOne(verdict, suites[index] as Suite, runner).catch(ignoreFault));
      exercises.push(examined || verdict);
    }
    return { ...judgement, exercises, mends };
  });
}

/** Advice that could not be had must not cost a verdict. */
export function ignoreFault(error: unknown): undefined {
  if (process.env.HANAMARU_DEBUG) throw error;
}

function withExamination(verdict: Verdict, { remarks, at, trace, isWholeCause }: Examination): Verdict {
  return {
    ...verdict,
    diagnosis: isWholeCause ? undefined : verdict.diagnosis,
    at: remarks.find((remark) => remark.at)?.at ?? at,
    remarks: remarks.length > 0 ? remarks : undefined,
    trace,
  };
}
