import { exercisesOf } from '../../authoring/full-course.ts';
import { verify } from '../../authoring/verify/verify.ts';
import { resolveId } from '../../course/course.ts';
import { renderVerification } from '../../report/terminal/verification.ts';
import { verificationJson } from '../../report/verification.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const {
    course,
    operands: [typed],
  } = invocation;
  const all = exercisesOf(course);
  const verification = await verify(course, typed === undefined ? all : [resolveId(course, typed)]);
  if (invocation.json) invocation.printJson(verificationJson(verification, invocation.language));
  else invocation.print(renderVerification(verification, invocation.screen));

  const findings = [verification, ...verification.exercises].flatMap((each) => each.findings);
  if (findings.some(({ kind }) => kind === 'broken')) return 2;
  return findings.length > 0 ? 1 : 0;
}
