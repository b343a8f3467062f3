// What a run will do with the output folder as it is now. Any reason to refuse is found here, before a file changes.
import { existsSync, readFileSync } from 'node:fs';
import { inLanguage } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { isTrial } from '../../downloads/open.ts';
import { readAdjustments } from '../../gradebook/adjustments.ts';
import { assemble } from '../../gradebook/assemble.ts';
import type { Upload } from '../../gradebook/enrol.ts';
import type { Graded } from '../../gradebook/grade-student.ts';
import { findStrangers, isSameCourse } from '../../gradebook/kinship.ts';
import { OUTPUT, type Results, type Run, type Student } from '../../gradebook/results.ts';
import { describeCourse } from '../../gradebook/run.ts';
import { firstFew, nameOf } from '../../report/class-words.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import type { Invocation } from '../invocation.ts';
import { OutputFolder } from './output-folder.ts';
import type { Request } from './request.ts';

export interface Plan {
  out: OutputFolder;
  /** What is in `out` now. */
  found?: Results;
  /** The same, unless it is a trial that this run replaces. */
  earlier?: Results;
  results: Results;
  upload?: Upload;
}

export function plan(invocation: Invocation, request: Request, run: Run, students: Graded[]): Plan {
  const { course, options } = invocation;
  const trial = isTrial(course, run.path);
  let { out } = request;
  let found = out.readResults();
  while (trial && found && !found.trial) {
    out = new OutputFolder(out.path(OUTPUT.trial));
    found = out.readResults();
  }
  const continuesTrial = trial && options.only !== undefined && found?.runs.at(-1)?.path === run.path;
  const earlier = found?.trial && !continuesTrial ? undefined : found;
  if (earlier && options.merge === undefined) checkKinship(invocation, out, earlier, students);

  const file = out.path(OUTPUT.adjustments);
  // A try of the model answers is no place for a class's adjustments.
  const isAdjusted = existsSync(file) && !(trial && run.layout === 'student');
  const adjustments = isAdjusted
    ? readAdjustments(invocation.screen.shown(file), readFileSync(file), course)
    : undefined;
  const assembled = assemble({ course, run, trial, earlier, roster: request.roster, adjustments }, students);
  out.checkRoomFor(assembled.results.files, found?.files ?? [], request.roster?.path);
  return { out, found, earlier, ...assembled };
}

function checkKinship(invocation: Invocation, { dir }: OutputFolder, earlier: Results, students: Student[]): void {
  const { course } = invocation;
  const out = invocation.screen.shown(dir);
  const { title, path, exercises } = earlier.course;
  const shared = course.ids.filter((id) => exercises.some((exercise) => exercise.id === id));
  if (!isSameCourse(earlier.course, describeCourse(course, shared)))
    throw problem(gradeMessages, (m, language) => m.otherCourse(out, inLanguage(title ?? path, language)));
  const strangers = findStrangers(earlier.students, students).map(nameOf);
  if (strangers.length > 0)
    throw problem(gradeMessages, (m, language) =>
      m.otherClass(out, strangers.length, firstFew(strangers, 3, language).join(', ')),
    );
}
