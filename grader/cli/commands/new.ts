import { authoringMessages } from '../../authoring/messages.ts';
import { addExercise } from '../../authoring/scaffold/scaffold.ts';
import { definitions, indent, paragraphs, printable } from '../../report/terminal/layout.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id }: Operands<'new'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const paths = addExercise(course, id, screen.language);

  const m = authoringMessages[screen.language];
  const rows = paths.map((path, index): [string, string] => [
    printable(path),
    screen.colours.dim(m.fileRoles[index] ?? ''),
  ]);
  invocation.print(
    paragraphs(
      [m.exerciseMade, ...indent(definitions(rows, screen.width - 2))],
      renderNextSteps(m.makeItYours, [[`verify ${id}`]], screen),
    ),
  );
  return 0;
}
