import { resolveIds } from '../../course/course.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderExercise } from '../../report/terminal/student.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { exerciseMeant } from '../../student/work.ts';
import { visibleSuites } from '../../suite/visible.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'show'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const ids =
    operands.id === undefined ? [(await exerciseMeant(course, undefined)).id] : resolveIds(course, operands.id);
  const lessons = (await visibleSuites(course, ids)).map((suite) => renderExercise(suite, true, screen));
  const name = ids.length > 1 ? course.fileOf(ids[0] as string) : ids[0];
  const start = renderNextSteps(studentMessages[screen.language].startWith, [[`check ${name}`]], screen);
  invocation.print(paragraphs(...lessons, start));
  return 0;
}
