import type { Suite } from '../../judge/suite.ts';
import { visibleSuites } from '../../judge/visible-suites.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../text/messages/student.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { taskView } from '../student-views.ts';
import { exerciseMeant } from '../work.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { id } = await exerciseMeant(invocation);
  const { course, screen } = invocation;
  const m = studentMessages[screen.language];
  const [suite] = (await visibleSuites(course, [id])) as [Suite];
  invocation.print(paragraphs(taskView(suite, true, screen), renderNextSteps(m.startWith, [[`check ${id}`]], screen)));
  return 0;
}
