import { existsSync, readFileSync, statSync } from 'node:fs';
import { decode } from '../../base/decode.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderTitle } from '../../report/terminal/lesson.ts';
import { renderTriedOut } from '../../report/terminal/tried-out.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { tryOut } from '../../student/try-out.ts';
import { exerciseMeant } from '../../student/work.ts';
import type { Suite } from '../../suite/suite.ts';
import { visibleSuites } from '../../suite/visible.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id, input }: Operands<'try'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const exercise = await exerciseMeant(course, id);
  const [suite] = (await visibleSuites(course, [exercise.id])) as [Suite];
  const path = invocation.path(input ?? '');
  const typed = existsSync(path) && statSync(path).isFile() ? decode(readFileSync(path)) : input;
  const tried = await tryOut(course, suite, typed);
  const start = renderNextSteps(studentMessages[screen.language].nothingToTry, [[`check ${exercise.id}`]], screen);
  invocation.print(paragraphs(renderTitle(exercise, screen), tried ? renderTriedOut(tried, suite, screen) : start));
  return tried ? 0 : 1;
}
