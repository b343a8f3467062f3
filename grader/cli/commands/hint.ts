import { paragraphs } from '../../report/terminal/layout.ts';
import { renderHints, renderTitle } from '../../report/terminal/lesson.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { revealHint } from '../../student/hints.ts';
import { exerciseMeant } from '../../student/work.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id }: Operands<'hint'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const exercise = await exerciseMeant(course, id);
  const m = studentMessages[screen.language];
  const seen = await revealHint(course, exercise);
  const more = seen > 0 ? [screen.colours.dim(seen < exercise.hints.length ? m.moreHints : m.lastHint)] : [];
  invocation.print(paragraphs(renderTitle(exercise, screen), renderHints(exercise, seen, screen), more));
  return 0;
}
