import { buildEdition } from '../../authoring/edition.ts';
import { privateSeed } from '../../authoring/seed.ts';
import { refuseEdition } from '../../judge/stored-suite.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { authoringMessages } from '../../text/messages/authoring.ts';
import { folderOperand, listed, saveSeed } from '../authored-files.ts';
import type { ExitStatus } from '../command-table.ts';
import { checkEditionFolder, planUpdate } from '../edition-folder.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { course, language } = invocation;
  const dir = folderOperand(invocation);
  refuseEdition(course);
  checkEditionFolder(course, dir);
  const seed = privateSeed(course);
  const { files, leftOut } = await buildEdition(course, seed, course.settings.language ?? language);
  const { kept, apply } = planUpdate(dir, files);
  saveSeed(invocation, seed);
  apply();

  const m = authoringMessages[language];
  const texts = [
    m.released(invocation.shown(dir), course.ids.length),
    ...(leftOut.length > 0 ? [m.leftOut(listed(leftOut))] : []),
    ...(kept.length > 0 ? [m.keptEdits(listed(kept))] : []),
    m.handOut,
  ];
  invocation.print(paragraphs(...texts.map((text) => sentence(text, invocation.screen))));
  return 0;
}
