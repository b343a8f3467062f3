import { inLanguage } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import type { Verdict } from '../../judge/verdict.ts';
import type { Standing } from '../../student/work.ts';
import { summaryOf } from '../explain-task.ts';
import { studentMessages } from '../wording/student.ts';
import { definitions, hang, indent, padEnd, printable, printableLine, truncate, widthOf, wrap } from './layout.ts';
import { renderBar, type Screen, statusMark } from './screen.ts';

const FLOWER = ['   .-.-.-.   ', '  (  .-.  )  ', ' (  ( @ )  ) ', "  (  '-'  )  ", "   '-'-'-'   "];

export function renderHeadline({ id, title }: Exercise, verdict: Verdict, screen: Screen): string[] {
  const name = screen.colours.bold(printable(`${id}  ${inLanguage(title, screen.language)}`));
  return hang(
    `${statusMark(verdict.status, screen)} `,
    `${name}: ${summaryOf(verdict, screen.language)}`,
    screen.width,
  );
}

/** The flower that a Japanese teacher draws on perfect work. */
export function renderHanamaru({ colours, language }: Screen): string[] {
  return FLOWER.map((line, row) =>
    row === 2
      ? `${colours.red(line)} ${colours.bold(studentMessages[language].hanamaru)}`
      : colours.red(line.trimEnd()),
  );
}

export type NextStep = [command: string, purpose?: string];

/** A sentence, then commands to type, each with what it is for. */
export function renderNextSteps(lead: string, commands: NextStep[], { colours, width }: Screen): string[] {
  const rows = commands.map(([command, purpose]): [string, string] => [
    colours.cyan(`npm run ${command}`),
    purpose ? colours.dim(purpose) : '',
  ]);
  return [...wrap(printable(lead), width), ...indent(definitions(rows, width - 2))];
}

export function renderProgressBar(passed: number, total: number, screen: Screen): string {
  return `${renderBar(passed, total, screen)} ${studentMessages[screen.language].progress(passed, total)}`;
}

export function renderProgress(standings: Standing[], screen: Screen): string[] {
  const rows = standings.map(({ suite, verdict }) => ({ exercise: suite.exercise, verdict }));
  const idWidth = Math.max(...rows.map(({ exercise }) => widthOf(exercise.id)));
  const names = rows.map(({ exercise }) =>
    printableLine(`${padEnd(exercise.id, idWidth)}  ${inLanguage(exercise.title, screen.language)}`),
  );
  const summaries = rows.map(({ verdict }) => (verdict.status === 'passed' ? '' : summaryOf(verdict, screen.language)));
  const room = screen.width - 4 - Math.max(...summaries.map(widthOf));
  const nameWidth = Math.max(10, Math.min(room, Math.max(...names.map(widthOf))));
  return rows.map(({ verdict }, index) => {
    const text = `${padEnd(truncate(names[index] ?? '', nameWidth), nameWidth)}  ${summaries[index]}`.trimEnd();
    return `${statusMark(verdict.status, screen)} ${verdict.status === 'missing' ? screen.colours.dim(text) : text}`;
  });
}
