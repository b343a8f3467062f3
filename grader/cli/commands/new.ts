import { authoringMessages } from '../../authoring/messages.ts';
import { addExercise } from '../../authoring/scaffold/scaffold.ts';
import { resolveShape, SHAPES } from '../../authoring/scaffold/shapes.ts';
import { definitions, indent, paragraphs, printable } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, { id, shape }: Operands<'new'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const paths = addExercise(course, id, resolveShape(shape ?? 'function'), screen.language);

  const m = authoringMessages[screen.language];
  const rows = paths.map((path): [string, string] => [printable(path), screen.colours.dim(m.fileRoles[roleOf(path)])]);
  invocation.print(
    paragraphs(
      [m.exerciseMade, ...indent(definitions(rows, screen.width - 2))],
      renderNextSteps(m.makeItYours, [[`verify ${id}`]], screen),
      shape === undefined ? sentence(m.otherShapes(Object.keys(SHAPES).slice(1).join(', ')), screen) : [],
    ),
  );
  return 0;
}

function roleOf(path: string): 'spec' | 'provided' | 'reference' | 'key' {
  if (path.startsWith('exercises/')) return path.endsWith('.yaml') ? 'spec' : 'provided';
  return path.endsWith('.key.ts') ? 'key' : 'reference';
}
