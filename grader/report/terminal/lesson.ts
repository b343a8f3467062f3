import { inLanguage, type Text } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import { abridgeOutcome, tidied } from '../../judge/failure.ts';
import type { Plot } from '../../judge/verdict.ts';
import type { Case } from '../../suite/suite.ts';
import { abridge } from '../../values/abridge.ts';
import { isCode, isFields } from '../../values/value.ts';
import { expectedFacts, inputFacts } from '../explain-case.ts';
import { feedbackMessages } from '../wording/feedback.ts';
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
export function renderTask(exercise: Exercise, example: Case, screen: Screen): string[] {
  const {
    task,
    contract: { declaration },
  } = exercise;
  const m = studentMessages[screen.language];
  const words = feedbackMessages[screen.language];
  const facts = [
    ...inputFacts(abridge(example.input), words),
    ...expectedFacts(abridgeOutcome(tidied(example)), words),
  ];
  return paragraphs(
    renderSection(m.task, task, screen),
    indent(declaration ? wrap(declaration, screen.width - 2).map((line) => screen.colours.cyan(line)) : []),
    indent(termsOf(exercise, example, m).flatMap((term) => wrap(printable(term), screen.width - 2))),
    renderBlocks([{ kind: 'facts', heading: m.example, facts }], screen),
  );
}

/** What the spec allows and forbids, so that no rule is a surprise. */
function termsOf(
  { contract: { entry }, forbid, provided, packages }: Exercise,
  { input }: Case,
  m: (typeof studentMessages)['en'],
): string[] {
  const budgets = Object.values(isFields(input) ? input : {}).flatMap((arg) => (isCode(arg) && arg.budget) || []);
  const lists: [string[], (names: string) => string][] = [
    [entry.as === 'module' && !entry.isFunction ? entry.exports : [], m.mustExport],
    [[...provided, ...packages], m.mayUse],
    [forbid, m.mayNotCall],
    [entry.as === 'module' ? entry.unchanged : [], m.mayNotChange],
  ];
  return [
    ...lists.flatMap(([names, word]) => (names.length > 0 ? word(names.join(', ')) : [])),
    ...budgets.map(({ name, calls }) => m.mayCall(name, calls)),
  ];
}
