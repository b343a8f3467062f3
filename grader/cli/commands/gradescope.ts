import { join } from 'node:path';
import { authoringMessages } from '../../authoring/messages.ts';
import { writeAutograder } from '../../authoring/release/autograder.ts';
import { COURSE_KEY_FILE } from '../../course/course.ts';
import { sentences } from '../../report/terminal/screen.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { zip }: Operands<'gradescope'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const path = zip === undefined ? join(course.dir, 'autograder.zip') : invocation.path(zip);
  const { points, hasNewSeed } = await writeAutograder(course, path, screen.language);

  const m = authoringMessages[screen.language];
  const texts = [hasNewSeed && m.seedReplaced(COURSE_KEY_FILE), m.zipWritten(screen.shown(path), points)];
  invocation.print(sentences(texts, screen));
  return 0;
}
