import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { courseFiles, FIRST_ID } from '../../authoring/scaffold.ts';
import { indent, paragraphs } from '../../report/terminal/layout.ts';
import { authoringMessages } from '../../text/messages/authoring.ts';
import { problem } from '../../text/problem.ts';
import { createFiles, folderOperand, sentence } from '../authored-files.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { language, colours } = invocation.screen;
  const dir = folderOperand(invocation);
  if (existsSync(join(dir, 'exercises'))) throw problem(authoringMessages, (m) => m.alreadyACourse(dir));
  createFiles(dir, courseFiles(basename(dir), language));

  const m = authoringMessages[language];
  const commands = ['npm install', 'npm run verify', 'npm run new ex02'];
  invocation.print(
    paragraphs(sentence(invocation, m.courseMade(invocation.shown(dir), FIRST_ID)), [
      m.inThatFolder,
      ...indent(commands.map((command) => colours.cyan(command))),
    ]),
  );
  return 0;
}
