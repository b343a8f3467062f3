import { group } from 'd3-array';
import type { Course } from '../course/course.ts';
import { judge, MAX_SOURCE_LENGTH } from '../judge/judge.ts';
import type { ExerciseResult, Sources } from '../judge/result.ts';
import type { Suite } from '../judge/suite.ts';
import { Submission } from '../submission/submission.ts';
import { type Entry, folderOf, textFile } from '../submission/tree.ts';
import { gradeMessages } from '../text/messages/grade.ts';
import { problem } from '../text/problem.ts';

/** Of the visible cases, and again of the hidden ones. `--json` gives the positions of all the others. */
const FAILURES_SHOWN = 3;

/** Grades the stored copy of a student's code, so an appeal is about what was graded, wherever the download is now. */
export async function replay(
  course: Course,
  suite: Suite,
  { file: path = '', imports = [] }: ExerciseResult,
  sources: Sources,
): Promise<ExerciseResult> {
  const cut = [path, ...imports].find((each) => (sources[each]?.length ?? 0) >= MAX_SOURCE_LENGTH);
  if (cut) throw problem(gradeMessages, (m) => m.tooLongToReplay(cut));
  const files = Object.entries(sources).map(([each, text]) => ({ steps: each.split('/'), text }));
  const entry = textFile(path, sources[path] as string);
  const submission = Submission.ofFile(folderOf('', entriesOf(files, 0)), suite.exercise.id, { path, entry });
  return (await judge(course, submission, [suite], FAILURES_SHOWN)).exercises[0] as ExerciseResult;
}

function entriesOf(files: { steps: string[]; text: string }[], depth: number): Entry[] {
  return [...group(files, ({ steps }) => steps[depth] as string)].map(([name, inside]) =>
    inside[0]?.steps.length === depth + 1
      ? textFile(name, inside[0].text)
      : folderOf(name, entriesOf(inside, depth + 1)),
  );
}
