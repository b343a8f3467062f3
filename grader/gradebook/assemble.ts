// Everything between the graded students and the files: earlier grades, the roster and the adjustments.

import { naturalOrder } from '../base/names.ts';
import type { Course } from '../course/course.ts';
import { type AdjustmentFile, adjust, assignAdjustments } from './adjustments.ts';
import { enrol, type Upload, uploadOf } from './enrol.ts';
import { nameFeedback } from './feedback-names.ts';
import type { Graded } from './grade-student.ts';
import { coverExercises, mergeStudents } from './merge.ts';
import { FORMAT, OUTPUT, type Results, type Run, type State, type Student } from './results.ts';
import type { Roster } from './roster.ts';
import { describeCourse } from './run.ts';

export interface Sitting {
  course: Course;
  run: Run;
  trial: boolean;
  /** The grades that this run adds to. */
  earlier?: Results;
  roster?: Roster;
  adjustments?: AdjustmentFile;
}

export function assemble(sitting: Sitting, graded: Graded[]): { results: Results; upload?: Upload } {
  const { run, trial, earlier, roster, adjustments } = sitting;
  const runs = [...(earlier?.runs ?? []), run];
  const gradedSoFar = sitting.course.ids.filter((id) => runs.some(({ suites }) => Object.hasOwn(suites, id)));
  const course = describeCourse(sitting.course, gradedSoFar);

  const dated = graded.map((student) => fromRun(student, runs.length - 1));
  const merged = mergeStudents(earlier?.students ?? [], dated, (index = -1) => runs[index]?.path === run.path);
  const enrolled = roster && enrol(merged, roster, runs);
  const everyone = (enrolled?.students ?? merged).toSorted((a, b) => naturalOrder(a.id, b.id));
  const assigned = adjustments && assignAdjustments(adjustments, everyone);
  const students = nameFeedback(everyone)
    .map((student) => adjust(coverExercises(student, course), assigned?.get(student.id)))
    .map((student) => ({ ...student, state: stateOf(student) }));

  const pages = students.flatMap(({ feedback }) => feedback ?? []);
  const files = [OUTPUT.grades, OUTPUT.report, ...(roster?.sheet ? [OUTPUT.upload] : []), ...pages];
  return {
    results: { format: FORMAT, trial: trial || undefined, course, runs, files, students },
    upload: enrolled && uploadOf(roster, enrolled.ids, students),
  };
}

function fromRun({ packed, ...student }: Graded, run: number): Student {
  const exercises = student.exercises.map((grade) => ({ ...grade, run }));
  return { ...student, lastRun: run, exercises, evidence: packed ? { [run]: packed } : undefined };
}

function stateOf({ submitted, score, exercises }: Student): State {
  if (!submitted) return 'not-submitted';
  if (score === null) return 'ungraded';
  return exercises.some(({ file, status }) => file !== undefined || status !== 'missing') ? 'graded' : 'no-work';
}
