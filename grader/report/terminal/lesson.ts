import { inLanguage, type Text } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import type { Plot } from '../../judge/verdict.ts';
import type { Case } from '../../suite/suite.ts';
import { abridge } from '../../values/abridge.ts';
import { answerText, inputFacts } from '../explain-case.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { studentMessages } from '../wording/student.ts';
import { renderBlocks } from './blocks.ts';
import { indent, paragraphs, printable, wrap } from './layout.ts';
import { renderMarkdown } from './markdown.ts';
import { renderPlot } from './plot.ts';
import { narrower, type Screen } from './screen.ts';

function section(heading: string, text: Text, screen: Screen): string[] {
  return [screen.colours.bold(heading), ...indent(renderMarkdown(inLanguage(text, screen.language), narrower(screen)))];
}

export function renderTitle({ id, title }: Exercise, { colours, language, width }: Screen): string[] {
  return wrap(colours.bold(printable(`${id}  ${inLanguage(title, language)}`)), width);
}

export function renderLesson({ lesson }: Exercise, plot: Plot | undefined, screen: Screen): string[] {
  const text = lesson ? section(studentMessages[screen.language].lesson, lesson, screen) : [];
  return paragraphs(text, plot ? indent(renderPlot(plot, narrower(screen))) : []);
}

/** The task, the line that declares the function, and the first example with its answer. */
export function renderTask({ task, contract: { declaration } }: Exercise, example: Case, screen: Screen): string[] {
  const m = studentMessages[screen.language];
  const words = feedbackMessages[screen.language];
  const { expected, input } = example;
  const answer = answerText(
    expected.kind === 'returned' ? { ...expected, value: abridge(expected.value) } : expected,
    words,
  );
  const facts = [...inputFacts(abridge(input), words), { label: words.expected, text: answer, tone: 'right' as const }];
  return paragraphs(
    section(m.task, task, screen),
    indent(declaration ? wrap(declaration, screen.width - 2).map((line) => screen.colours.cyan(line)) : []),
    renderBlocks([{ kind: 'facts', heading: m.example, facts }], screen),
  );
}

export function renderHints({ id, hints }: Exercise, count: number, screen: Screen): string[] {
  const m = studentMessages[screen.language];
  if (hints.length === 0) return [m.noHints(id)];
  return paragraphs(
    ...hints.slice(0, count).map((hint, index) => section(m.hint(index + 1, hints.length), hint, screen)),
  );
}
