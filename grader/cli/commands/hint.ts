import { paragraphs } from '../../report/terminal/layout.ts';
import { renderHints, renderTitle } from '../../report/terminal/lesson.ts';
import { studentMessages } from '../../text/messages/student.ts';
import type { ExitStatus } from '../command-table.ts';
import { revealHint } from '../hints.ts';
import type { Invocation } from '../invocation.ts';
import { exerciseMeant } from '../work.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const exercise = await exerciseMeant(invocation);
  const { course, screen } = invocation;
  const m = studentMessages[screen.language];
  const seen = await revealHint(course, exercise);
  const more = seen > 0 ? [screen.colours.dim(seen < exercise.hints.length ? m.moreHints : m.lastHint)] : [];
  invocation.print(paragraphs(renderTitle(exercise, screen), renderHints(exercise, seen, screen), more));
  return 0;
}
