import { authoringMessages } from '../../authoring/messages.ts';
import { release } from '../../authoring/release/release.ts';
import { listed } from '../../authoring/write.ts';
import { COURSE_KEY_FILE, resolveAssignment } from '../../course/course.ts';
import { sentences } from '../../report/terminal/screen.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'release'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const dir = invocation.path(operands.dir);
  const { through } = invocation.options;
  const last = through === undefined ? undefined : resolveAssignment(course, through);
  const { ids, leftOut, kept, hasNewSeed } = await release(course, dir, last, screen.language);

  const m = authoringMessages[screen.language];
  const texts = [
    hasNewSeed && m.seedReplaced(COURSE_KEY_FILE),
    m.released(screen.shown(dir), ids.length),
    leftOut.length > 0 && m.leftOut(listed(leftOut)),
    kept.length > 0 && m.keptEdits(listed(kept)),
    m.handOut,
  ];
  invocation.print(sentences(texts, screen));
  return 0;
}
