import type { Course } from '../course/course.ts';
import { withRunner } from '../sandbox/runner.ts';
import type { Submission } from '../submission/submission.ts';
import type { Suite } from '../suite/suite.ts';
import { visibleSuites } from '../suite/visible.ts';
import { blameImports } from './imports.ts';
import { judge } from './judge.ts';
import type { Judgement, Verdict } from './verdict.ts';

/** Judges a submission in a sealed process of its own. */
export function judgeSealed(course: Course, submission: Submission, suites: Suite[]): Promise<Judgement> {
  return withRunner(course.memoryMB, submission, (runner) => judge(submission, suites, runner));
}

/** The verdicts with all their feedback, including what it takes further runs to find out. */
export async function assess(course: Course, submission: Submission, suites: Suite[]): Promise<Judgement> {
  const { exercises, sources } = await judgeSealed(course, submission, suites);

  async function judgeImported(id: string, file: string): Promise<Verdict> {
    const alone = await submission.narrowedTo(id, file);
    const judgement = await judgeSealed(course, alone, await visibleSuites(course, [id]));
    return judgement.exercises[0] as Verdict;
  }

  return { exercises: await blameImports(exercises, course.ids, judgeImported), sources };
}
