import { renderHints } from '../../report/terminal/hints.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderTitle } from '../../report/terminal/lesson.ts';
import { revealHint } from '../../student/hints.ts';
import { checkWork, currentAmong, exerciseMeant } from '../../student/work.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id }: Operands<'hint'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const exercise = await exerciseMeant(course, id);
  const standing = await currentAmong(await checkWork(course, [exercise.id])).pinpointed();
  invocation.print(
    paragraphs(renderTitle(exercise, screen), renderHints(exercise, await revealHint(course, standing), screen)),
  );
  return 0;
}
