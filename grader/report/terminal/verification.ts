import type { Margin, Soundness, Verification } from '../../authoring/verify/findings.ts';
import type { Block } from '../blocks.ts';
import { describeFinding, formatMargin } from '../verification.ts';
import { verifyMessages } from '../wording/verify.ts';
import { renderBlocks } from './blocks.ts';
import {
  hang,
  indent,
  padEnd,
  padStart,
  paragraphs,
  printable,
  printableLine,
  truncate,
  widthOf,
  wrap,
} from './layout.ts';
import { type Screen, statusMark } from './screen.ts';

const MAX_ID_WIDTH = 16;

function cellsOf({ id, findings, counts, margins }: Soundness, screen: Screen): string[] {
  const status = counts ? (findings.length > 0 ? 'failed' : 'passed') : 'error';
  const name = `${statusMark(status, screen)} ${truncate(printableLine(id), MAX_ID_WIDTH)}`;
  if (!counts || !margins) return [name];
  const cell = (margin: Margin | undefined): string =>
    margin ? `${margins.isRandom ? '~' : margins.isRounded ? '*' : ''}${formatMargin(margin.error)}` : '-';
  const numbers = [`${counts.visible}+${counts.hidden}`, counts.methods, cell(margins.sound), counts.mistakes];
  return [name, ...numbers.map(String), cell(margins.mistake)];
}

function renderTable(exercises: Soundness[], screen: Screen): string[] {
  const rows = [['', ...verifyMessages[screen.language].columns], ...exercises.map((each) => cellsOf(each, screen))];
  const widthAt = (column: number): number => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const [heading = '', ...lines] = rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? padEnd : padStart)(cell, widthAt(column)))
      .join('  ')
      .trimEnd(),
  );
  return [screen.colours.dim(heading), ...lines];
}

function renderFindings({ id, findings, suggestion }: Soundness, { colours, language, width }: Screen): string[] {
  if (findings.length === 0) return [];
  const m = verifyMessages[language];
  const texts = findings.map((finding) => describeFinding(finding, id, language));
  const yaml = (number: number): string => (number > 0 && number < 1e-3 ? number.toExponential() : String(number));
  if (suggestion) texts.push(m.suggestion(`tolerance: { abs: ${yaml(suggestion.abs)}, rel: ${yaml(suggestion.rel)} }`));
  else if (suggestion === null) texts.push(m.noSuggestion);
  return [colours.bold(printableLine(id)), ...indent(texts.flatMap((text) => hang('- ', printable(text), width - 2)))];
}

function renderBlindSpots(exercises: Soundness[], screen: Screen): string[][] {
  const m = verifyMessages[screen.language];
  const blocks = exercises.flatMap(({ id, blindSpots = [] }) =>
    blindSpots.map(({ at, before, after, input }): Block => {
      const texts = [before.join('\n'), after.join('\n') || m.leftOut, input];
      const facts = texts.flatMap((text, index) => (text ? { label: m.blindSpot[index] as string, text } : []));
      return { kind: 'facts', heading: `${id}  solutions/${at.file}:${at.line}`, facts };
    }),
  );
  return blocks.length > 0 ? [wrap(m.blindSpots, screen.width), renderBlocks(blocks, screen)] : [];
}

export function renderVerification({ otherSeeds, findings, exercises }: Verification, screen: Screen): string[] {
  const { colours, language, width } = screen;
  const m = verifyMessages[language];
  const all = [{ id: 'course.yaml', findings }, ...exercises];
  const count = all.flatMap((each) => each.findings).length;
  const noteIf = (rule: 'isRounded' | 'isRandom', note: string): string[] =>
    exercises.some(({ margins }) => margins?.[rule]) ? [note] : [];
  const legend = [m.legend(otherSeeds), ...noteIf('isRounded', m.rounded), ...noteIf('isRandom', m.random)];
  return paragraphs(
    renderTable(exercises, screen),
    legend.flatMap((text) => wrap(text, width)).map((line) => colours.dim(line)),
    ...all.map((each) => renderFindings(each, screen)),
    ...renderBlindSpots(exercises, screen),
    [count === 0 ? colours.green(m.allSound(exercises.length)) : colours.red(m.found(count))],
  );
}
