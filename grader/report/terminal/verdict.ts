import type { Exercise } from '../../course/exercise.ts';
import type { StudentResult } from '../../judge/for-student.ts';
import type { ExerciseResult } from '../../judge/result.ts';
import { inLanguage } from '../../text/language.ts';
import { feedbackMessages } from '../../text/messages/feedback.ts';
import { studentMessages } from '../../text/messages/student.ts';
import { definitions, hang, indent, padEnd, printable, printableLine, truncate, widthOf, wrap } from './layout.ts';
import { renderBar, type Screen, statusMark } from './screen.ts';

const FLOWER = ['   .-.-.-.   ', '  (  .-.  )  ', ' (  ( @ )  ) ', "  (  '-'  )  ", "   '-'-'-'   "];

function summary({ status, visible }: ExerciseResult, { language }: Screen): string {
  const m = feedbackMessages[language];
  if (status === 'missing') return studentMessages[language].notStarted;
  return visible && (status === 'passed' || status === 'failed')
    ? m.casesPassed(visible.passed, visible.total)
    : m.status[status];
}

export function renderHeadline({ id, title }: Exercise, result: ExerciseResult, screen: Screen): string[] {
  const name = screen.colours.bold(printable(`${id}  ${inLanguage(title, screen.language)}`));
  return hang(`${statusMark(result.status, screen)} `, `${name}: ${summary(result, screen)}`, screen.width);
}

/** The flower that a Japanese teacher draws on perfect work. */
export function renderHanamaru({ colours, language }: Screen): string[] {
  return FLOWER.map((line, row) =>
    row === 2
      ? `${colours.red(line)} ${colours.bold(studentMessages[language].hanamaru)}`
      : colours.red(line.trimEnd()),
  );
}

/** A sentence, then commands to type, each with what it is for. */
export function renderNextSteps(
  lead: string,
  commands: [command: string, purpose?: string][],
  { colours, width }: Screen,
): string[] {
  const rows = commands.map(([command, purpose]): [string, string] => [
    colours.cyan(`npm run ${command}`),
    purpose ? colours.dim(purpose) : '',
  ]);
  return [...wrap(printable(lead), width), ...indent(definitions(rows, width - 2))];
}

export function renderProgressBar(passed: number, total: number, screen: Screen): string {
  return `${renderBar(passed, total, screen)} ${studentMessages[screen.language].progress(passed, total)}`;
}

export function renderProgress(rows: { exercise: Exercise; result: StudentResult }[], screen: Screen): string[] {
  const idWidth = Math.max(...rows.map(({ exercise }) => widthOf(exercise.id)));
  const names = rows.map(({ exercise }) =>
    printableLine(`${padEnd(exercise.id, idWidth)}  ${inLanguage(exercise.title, screen.language)}`),
  );
  const summaries = rows.map(({ result }) => (result.status === 'passed' ? '' : summary(result, screen)));
  const room = screen.width - 4 - Math.max(...summaries.map(widthOf));
  const nameWidth = Math.max(10, Math.min(room, Math.max(...names.map(widthOf))));
  return rows.map(({ result }, index) => {
    const text = `${padEnd(truncate(names[index] ?? '', nameWidth), nameWidth)}  ${summaries[index]}`.trimEnd();
    return `${statusMark(result.status, screen)} ${result.status === 'missing' ? screen.colours.dim(text) : text}`;
  });
}
