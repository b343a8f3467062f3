// Two classes whose students are only numbered, as `01` or `s7`, have the same ids. Their work tells them apart.
import { posix } from 'node:path';
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Enrolled, Enrolment } from './enrol.ts';
import { copyHandIn, type OpenHandIn, openHandIn } from './hand-ins.ts';
import { gradebookMessages } from './messages.ts';
import type { Request } from './request.ts';

const FEWEST_STUDENTS = 3;

export async function requireSameNumberedClass(request: Request, { everyone }: Enrolment, dir: string): Promise<void> {
  const { course, merge, shown, commandWith } = request;
  if (merge || !(await mayBeOtherClass(everyone, course))) return;
  throw problem(gradebookMessages, (m) => m.sameNumbers(shown(dir), commandWith({ merge: '' })));
}

/** Whether the run's students are numbered from 1, and most of their answers are not those stored under their ids. */
async function mayBeOtherClass(everyone: Enrolled[], course: Course): Promise<boolean> {
  const senders = everyone.filter(({ handIns }) => handIns.length > 0);
  // Up to half of a class may have handed in nothing.
  const isNumbered = ({ student }: Enrolled): boolean =>
    !student.name && Number(/^\D*(\d+)$/.exec(student.id)?.[1]) <= 2 * senders.length;
  if (senders.length < FEWEST_STUDENTS || !senders.every(isNumbered)) return false;

  const answers = { same: 0, different: 0 };
  for (const { student, handIns } of senders.filter(({ student }) => student.handIns.length > 0)) {
    const stored = student.handIns.flatMap((each) => answersIn(openHandIn(each, student.id), course));
    const copies = await Promise.all(handIns.map((each) => copyHandIn(each, course.files, 0)));
    for (const { id, text } of copies.flatMap((each) => answersIn(each, course))) {
      const earlier = stored.filter((each) => each.id === id);
      if (earlier.length > 0) answers[earlier.some((each) => each.text === text) ? 'same' : 'different']++;
    }
  }
  return answers.different >= FEWEST_STUDENTS && answers.different > answers.same;
}

function answersIn({ files }: OpenHandIn, course: Course): { id: string; text: string }[] {
  const match = nameMatcher(course.files);
  return Object.entries(files).flatMap(([path, text]) => {
    const id = match(posix.basename(path))?.id;
    return id !== undefined && typeof text === 'string' ? { id, text } : [];
  });
}
