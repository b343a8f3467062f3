import { resolveAssignment } from '../../course/course.ts';
import { renderHandIn } from '../../report/terminal/progress.ts';
import { zipWork } from '../../student/hand-in.ts';
import { checkWork } from '../../student/work.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { exitStatusOf } from './check.ts';

export async function run(invocation: Invocation, operands: Operands<'handin'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const assignment = operands.assignment === undefined ? undefined : resolveAssignment(course, operands.assignment);
  const all = await checkWork(course, assignment?.exercises);
  const zipped = await zipWork(course, assignment, all);
  invocation.print(renderHandIn(course, assignment, all, zipped, screen));
  return exitStatusOf(all);
}
