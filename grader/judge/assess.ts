import type { Course } from '../course/course.ts';
import type { Files } from '../sandbox/bundle.ts';
import { withRunner } from '../sandbox/runner.ts';
import { Submission } from '../submission/submission.ts';
import { folderOf, textFile } from '../submission/tree.ts';
import type { Suite } from '../suite/suite.ts';
import { visibleSuites } from '../suite/visible.ts';
import { forgiveImports } from './builds-on.ts';
import { blameImports } from './imports.ts';
import { judge } from './judge.ts';
import type { Judgement, Verdict } from './verdict.ts';

/** Judges a submission in a sealed process of its own. */
export function judgeSealed(
  course: Course,
  submission: Submission,
  suites: Suite[],
  files: Files = submission,
): Promise<Judgement> {
  return withRunner(course.memoryMB, files, (runner) => judge(submission, suites, runner));
}

export interface Grading {
  /** What imports mean, where that is more than the submission's own files. */
  files?: Files;
  /** Any exercise's suite with its hidden cases. Without it, as in `check`, `buildsOn` plays no part. */
  fullSuiteOf?(id: string): Promise<Suite>;
}

/** The verdicts with all that it takes further runs to find out. */
export async function assess(
  course: Course,
  submission: Submission,
  suites: Suite[],
  { files = submission, fullSuiteOf }: Grading = {},
): Promise<Judgement> {
  const { exercises, sources } = await judgeSealed(course, submission, suites, files);

  async function judgeAlone(suite: Suite, path: string, imports: Files): Promise<Verdict> {
    const file = { path, entry: textFile(path, sources[path] as string) };
    const alone = Submission.ofFiles(folderOf('', []), { [suite.exercise.file]: file });
    return (await judgeSealed(course, alone, [suite], imports)).exercises[0] as Verdict;
  }

  const known = new Map(exercises.map((verdict) => [`${verdict.id}/${verdict.file}`, verdict]));
  async function verdictOnImport(id: string, file: string): Promise<Verdict> {
    const suiteOf = async (): Promise<Suite> => fullSuiteOf?.(id) ?? ((await visibleSuites(course, [id]))[0] as Suite);
    const verdict = known.get(`${id}/${file}`) ?? (await judgeAlone(await suiteOf(), file, files));
    known.set(`${id}/${file}`, verdict);
    return verdict;
  }

  const verdicts: Verdict[] = [];
  for (const [index, own] of exercises.entries()) {
    const suite = suites[index] as Suite;
    const blamed = await blameImports(own, course, verdictOnImport);
    const judgeOn = (imports: Files): Promise<Verdict> => judgeAlone(suite, own.file as string, imports);
    verdicts.push(fullSuiteOf ? await forgiveImports(blamed, { course, files, verdictOnImport, judgeOn }) : blamed);
  }
  return { exercises: verdicts, sources };
}
