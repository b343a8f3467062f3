import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkNewId, exerciseFiles } from '../../authoring/scaffold.ts';
import { SPEC_SCHEMA_FILE } from '../../authoring/spec-schema.ts';
import { languagesOf } from '../../authoring/verify/texts.ts';
import { refuseEdition } from '../../judge/stored-suite.ts';
import { definitions, indent, paragraphs, printable } from '../../report/terminal/layout.ts';
import { renderNextSteps } from '../../report/terminal/verdict.ts';
import { authoringMessages } from '../../text/messages/authoring.ts';
import { createFiles } from '../authored-files.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const {
    course,
    screen,
    operands: [id = ''],
  } = invocation;
  refuseEdition(course);
  checkNewId(id, course.ids);
  const named = languagesOf(course.settings);
  const hasSchema = existsSync(join(course.dir, SPEC_SCHEMA_FILE));
  const files = exerciseFiles(id, named.length > 0 ? named : [screen.language], hasSchema);
  createFiles(course.dir, files);

  const m = authoringMessages[screen.language];
  const rows = Object.keys(files).map((path, index): [string, string] => [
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
