import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { courseFiles, FIRST_ID } from '../../authoring/scaffold.ts';
import { indent, paragraphs } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { authoringMessages } from '../../text/messages/authoring.ts';
import { problem } from '../../text/problem.ts';
import { createFiles, folderOperand } from '../authored-files.ts';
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
    paragraphs(sentence(m.courseMade(invocation.shown(dir), FIRST_ID), invocation.screen), [
      m.inThatFolder,
      ...indent(commands.map((command) => colours.cyan(command))),
    ]),
  );
  return 0;
}
