import { authoringMessages } from '../../authoring/messages.ts';
import { FIRST_ID, startCourse } from '../../authoring/scaffold/scaffold.ts';
import { indent, paragraphs } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'init'>): Promise<ExitStatus> {
  const { language, colours, shown } = invocation.screen;
  const dir = invocation.path(operands.dir);
  startCourse(dir, language);

  const m = authoringMessages[language];
  const commands = ['npm install', 'npm run verify', 'npm run new ex02'];
  invocation.print(
    paragraphs(sentence(m.courseMade(shown(dir), FIRST_ID), invocation.screen), [
      m.inThatFolder,
      ...indent(commands.map((command) => colours.cyan(command))),
    ]),
  );
  return 0;
}
