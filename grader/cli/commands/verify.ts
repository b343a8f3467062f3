import { verify } from '../../authoring/verify/verify.ts';
import { exercisesOf, resolveIds } from '../../course/course.ts';
import { renderVerification } from '../../report/terminal/verification.ts';
import { verificationJson } from '../../report/verification.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id }: Operands<'verify'>): Promise<ExitStatus> {
  const { course } = invocation;
  const verification = await verify(course, id === undefined ? exercisesOf(course) : resolveIds(course, id));
  if (invocation.json) invocation.printJson(verificationJson(verification, invocation.language));
  else invocation.print(renderVerification(verification, invocation.screen));

  const findings = [verification, ...verification.exercises].flatMap((each) => each.findings);
  if (findings.some(({ kind }) => kind === 'broken')) return 2;
  return findings.length > 0 ? 1 : 0;
}
