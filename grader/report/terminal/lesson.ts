import { inLanguage, type Text } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import type { Plot } from '../../judge/verdict.ts';
import type { Suite } from '../../suite/suite.ts';
import { explainExample, termsOf } from '../explain-task.ts';
import { studentMessages } from '../wording/student.ts';
import { renderBlocks } from './blocks.ts';
import { indent, paragraphs, printable, wrap } from './layout.ts';
import { renderMarkdown } from './markdown.ts';
import { renderPlot } from './plot.ts';
import { narrower, type Screen } from './screen.ts';

export function renderSection(heading: string, text: Text, screen: Screen): string[] {
  return [screen.colours.bold(heading), ...indent(renderMarkdown(inLanguage(text, screen.language), narrower(screen)))];
}

export function renderTitle({ id, title }: Exercise, { colours, language, width }: Screen): string[] {
  return wrap(colours.bold(printable(`${id}  ${inLanguage(title, language)}`)), width);
}

export function renderLesson({ lesson }: Exercise, plot: Plot | undefined, screen: Screen): string[] {
  const text = lesson ? renderSection(studentMessages[screen.language].lesson, lesson, screen) : [];
  return paragraphs(text, plot ? indent(renderPlot(plot, narrower(screen))) : []);
}

/** The task, the line that declares the function, and the first example with its answer. */
export function renderTask(suite: Suite, screen: Screen): string[] {
  const { task, contract } = suite.exercise;
  const { language, width, colours } = screen;
  return paragraphs(
    renderSection(studentMessages[language].task, task, screen),
    indent(contract.declaration ? wrap(contract.declaration, width - 2).map((line) => colours.cyan(line)) : []),
    indent(termsOf(suite, language).flatMap((term) => wrap(printable(term), width - 2))),
    renderBlocks([explainExample(suite, language)], screen),
  );
}
