// The author's hints, and below them what was found in the student's own code.
import type { Exercise } from '../../course/exercise.ts';
import type { Mend } from '../../pinpoint/mend.ts';
import type { Hints } from '../../student/hints.ts';
import type { Block } from '../blocks.ts';
import { studentMessages } from '../wording/student.ts';
import { renderBlocks } from './blocks.ts';
import { indent, paragraphs } from './layout.ts';
import { renderSection } from './lesson.ts';
import { narrower, type Screen } from './screen.ts';

export function renderHints(
  { id, hints }: Exercise,
  { count, mend, showsMend, hasMore }: Hints,
  screen: Screen,
): string[] {
  const m = studentMessages[screen.language];
  if (hints.length === 0 && !mend) return [m.noHints(id)];
  return paragraphs(
    ...hints.slice(0, count).map((hint, index) => renderSection(m.hint(index + 1, hints.length), hint, screen)),
    mend
      ? [
          screen.colours.bold(m.aboutYourCode),
          ...indent(renderBlocks(explainMend(mend, showsMend, screen), narrower(screen))),
        ]
      : [],
    [screen.colours.dim(hasMore ? m.moreHints : m.lastHint)],
  );
}

function explainMend({ at, part, before, after }: Mend, showsMend: boolean, { language }: Screen): Block[] {
  const m = studentMessages[language];
  const facts = [
    { label: m.youHave, text: before.join('\n'), tone: 'wrong' as const },
    { label: m.tryInstead, text: after.join('\n') || m.leaveOut, tone: 'right' as const },
  ];
  const look: Block = { kind: 'cause', text: m.lookAt(`${at.file}:${at.line}`, part) };
  return showsMend
    ? [look, { kind: 'facts', facts: facts.filter(({ text }) => text) }, { kind: 'note', text: m.mendIsAGuess }]
    : [look];
}
