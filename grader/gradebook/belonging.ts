// Whether a run belongs with the grades that are already there.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inLanguage } from '../base/language.ts';
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import type { Roster } from '../downloads/sheets/roster.ts';
import { nameIn } from '../sandbox/messages.ts';
import type { Enrolment } from './enrol.ts';
import type { Gradebook } from './gradebook.ts';
import { gradebookMessages } from './messages.ts';
import { OUTPUT } from './output-names.ts';
import type { Request } from './request.ts';
import type { Summary } from './term.ts';

export function describeCourse(course: Course, ids: string[]): Gradebook['course'] {
  const exercises = ids.map((id) => {
    const { title, contract, points, file } = course.exercise(id);
    return {
      id,
      title,
      function: nameIn(contract.entry) || undefined,
      file: file === id ? undefined : file,
      max: points,
    };
  });
  return { title: course.settings.title, path: course.dir, exercises };
}

/** A course stays the same when it is edited, added to or moved. */
export function requireSameCourse(
  { course, assignment, merge, shown }: Request,
  earlier: Gradebook,
  dir: string,
): void {
  if (earlier.assignment !== undefined && earlier.assignment !== assignment?.id)
    throw problem(gradebookMessages, (m) => m.holdsAssignment(shown(dir), earlier.assignment as string));

  const then = earlier.course;
  const shared = then.exercises.filter(({ id }) => course.ids.includes(id));
  const now = describeCourse(
    course,
    shared.map(({ id }) => id),
  );
  const isSameHome = then.path === now.path || isDeepStrictEqual(then.title, now.title);
  const sharesExercise = shared.some((old, index) => {
    const exercise = now.exercises[index];
    return isDeepStrictEqual(old.title, exercise?.title) || (old.function && old.function === exercise?.function);
  });
  if (merge || (isSameHome && sharesExercise)) return;
  throw problem(gradebookMessages, (m, language) =>
    m.otherCourse(shown(dir), inLanguage(then.title ?? then.path, language)),
  );
}

/** `hasNewRoster`: the roster came with this run, so its members show whose class it is. */
export function requireSameClass(
  request: Request,
  { everyone, clashes }: Enrolment,
  hasNewRoster: boolean,
  dir: string,
): void {
  if (request.merge) return;
  const out = request.shown(dir);
  const [clash] = clashes;
  if (clash) {
    const { attendee, student } = clash;
    const commands = { renamed: request.commandWith({ renamed: '' }), merge: request.commandWith({ merge: '' }) };
    throw problem(gradebookMessages, (m) =>
      m.otherName(out, student.id, student.name ?? '', attendee.name ?? '', commands),
    );
  }

  const present = everyone.filter(({ handIns, member }) => handIns.length > 0 || (hasNewRoster && member));
  // One newcomer alone is somebody's late work.
  if (present.length < 2 || present.some(({ isNew }) => !isNew)) return;
  const names = present.slice(0, 3).map(({ student }) => student.name ?? student.id);
  throw problem(gradebookMessages, (m) => m.otherClass(out, present.length, names.join(', ')));
}

export function requireSomeoneOnRoster({ table, members }: Roster, { everyone }: Enrolment): void {
  const withWork = everyone.filter(({ handIns, student }) => handIns.length + student.handIns.length > 0);
  if (withWork.length === 0 || withWork.some(({ member }) => member)) return;
  throw table.reject(undefined, (m) => m.nobodyMatches(withWork[0]?.student.id ?? '', members[0]?.id ?? ''));
}

/** Last week's export has only last week's column, which this week's grades must not go into. */
export function requireOwnColumn({ column }: Request, { sheet }: Roster, others: Summary[]): void {
  if (!sheet || sheet.target === undefined || column !== undefined) return;
  const heading = sheet.table.header.at(sheet.column);
  const owner = others.find(
    (other) => other.sheet?.target === sheet.target && other.sheet?.column === heading && !other.isTrial,
  );
  if (!owner?.column.id) return;
  throw sheet.table.reject(undefined, (_m, language) =>
    gradebookMessages[language].columnTaken(heading, owner.column.id),
  );
}

/** Work that was graded with no assignment's name may have penalties, which the assignment's own folder knows nothing of. */
export function requireNoLostAdjustments(
  { assignment, out, merge, shown, commandWith }: Request,
  others: Summary[],
): void {
  const unnamed = others.find(({ column, isAdjusted, isTrial }) => !column.id && isAdjusted && !isTrial);
  if (!assignment || merge || !unnamed?.exercises.some((id) => assignment.exercises.includes(id))) return;
  const [from, to] = [shown(join(out, OUTPUT.adjustments)), shown(join(out, assignment.id, OUTPUT.adjustments))];
  throw problem(gradebookMessages, (m) => m.earlierAdjustments(from, to, commandWith({ merge: '' })));
}
