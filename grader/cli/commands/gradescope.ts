import { join } from 'node:path';
import { authoringMessages } from '../../authoring/messages.ts';
import { writeAutograder } from '../../authoring/release/autograder.ts';
import { COURSE_KEY_FILE, type Course, resolveAssignment } from '../../course/course.ts';
import { sentences } from '../../report/terminal/screen.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'gradescope'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const { assignment: typed, zip } = sortOperands(course, operands);
  const assignment = typed === undefined ? undefined : resolveAssignment(course, typed);
  const path = zip === undefined ? join(course.dir, 'autograder.zip') : invocation.path(zip);
  const { points, hasNewSeed } = await writeAutograder(course, assignment, path, screen.language);

  const m = authoringMessages[screen.language];
  const manual = Object.keys(assignment?.manual ?? {});
  const texts = [
    hasNewSeed && m.seedReplaced(COURSE_KEY_FILE),
    m.zipWritten(screen.shown(path), points),
    manual.length > 0 && m.markInGradescope(manual.join(', ')),
  ];
  invocation.print(sentences(texts, screen));
  return 0;
}

/** A lone operand that looks like a path is the zip. A mistyped assignment must not be taken for one. */
function sortOperands(course: Course, operands: Operands<'gradescope'>): Operands<'gradescope'> {
  const { assignment: first, zip } = operands;
  const isZip = zip === undefined && (/[./\\]/.test(first ?? '') || course.assignments.length === 0);
  return isZip ? { assignment: undefined, zip: first } : operands;
}
