import { resolveId } from '../../course/course.ts';
import { replay } from '../../gradebook/replay.ts';
import { renderReplay } from '../../report/terminal/replay.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { gradesDir } from '../request.ts';

export async function run(invocation: Invocation, operands: Operands<'replay'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const id = resolveId(course, operands.id);
  const replayed = await replay(course, gradesDir(invocation), operands.student, id);
  const { student, recorded, verdict } = replayed;
  const { score, max } = verdict;
  if (invocation.json) invocation.printJson({ id: student.id, score, max, exercises: [verdict], recorded });
  else invocation.print(renderReplay(replayed, course.exercise(id), screen));
  return verdict.status === 'ungraded' ? 2 : 0;
}
