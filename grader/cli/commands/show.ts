import { paragraphs } from '../../report/terminal/layout.ts';
import { renderExercise } from '../../report/terminal/student.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { exerciseMeant } from '../../student/work.ts';
import type { Suite } from '../../suite/suite.ts';
import { visibleSuites } from '../../suite/visible.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'show'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const { id } = await exerciseMeant(course, operands.id);
  const m = studentMessages[screen.language];
  const [suite] = (await visibleSuites(course, [id])) as [Suite];
  invocation.print(
    paragraphs(renderExercise(suite, true, screen), renderNextSteps(m.startWith, [[`check ${id}`]], screen)),
  );
  return 0;
}
