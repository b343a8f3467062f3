import { group } from 'd3-array';
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { assess } from '../judge/assess.ts';
import type { Sources, Verdict } from '../judge/verdict.ts';
import { Submission } from '../submission/submission.ts';
import { type Entry, folderOf, textFile } from '../submission/tree.ts';
import type { Suite } from '../suite/suite.ts';
import { gradebookMessages } from './messages.ts';

/** Grades the stored copy of a student's code, so an appeal is about what was graded, wherever the download is now. */
export async function replay(
  course: Course,
  suite: Suite,
  { file: path = '', imports = [] }: Verdict,
  sources: Sources,
): Promise<Verdict> {
  const cut = [path, ...imports].find((each) => /^.{49999,50000}…$/s.test(sources[each] ?? ''));
  if (cut) throw problem(gradebookMessages, (m) => m.tooLongToReplay(cut));
  const files = Object.entries(sources).map(([each, text]) => ({ steps: each.split('/'), text }));
  const entry = textFile(path, sources[path] as string);
  const submission = Submission.ofFiles(folderOf('', entriesOf(files, 0)), { [suite.exercise.id]: { path, entry } });
  return (await assess(course, submission, [suite])).exercises[0] as Verdict;
}

function entriesOf(files: { steps: string[]; text: string }[], depth: number): Entry[] {
  return [...group(files, ({ steps }) => steps[depth] as string)].map(([name, inside]) =>
    inside[0]?.steps.length === depth + 1
      ? textFile(name, inside[0].text)
      : folderOf(name, entriesOf(inside, depth + 1)),
  );
}
