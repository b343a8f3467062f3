// What is said about the student's code itself: its marked lines, the remarks on them, and the trace.
import type { Line, Trace } from '../diagnose/remark.ts';
import { cutShort } from '../values/abridge.ts';
import { formatValue } from '../values/format.ts';
import type { Value } from '../values/value.ts';
import type { Block, Setting } from './blocks.ts';
import { feedbackMessages } from './wording/feedback.ts';

/** A sentence, a line to show, or both. */
export interface Point {
  text?: string;
  at?: Line;
}

const TRACE_DIGITS = 6;
const MAX_CELL_LENGTH = 60;

/** The student's own line, with the one before it. */
function codeAt(place: Line | undefined, { sources }: Setting): Block[] {
  const source = place && Object.hasOwn(sources, place.file) ? sources[place.file] : undefined;
  if (!place || source === undefined) return [];
  const lines = source
    .split('\n')
    .map((text, index) => ({ number: index + 1, text: cutShort(text, 200), isMarked: index + 1 === place.line }))
    .slice(Math.max(0, place.line - 2), place.line);
  return lines.length > 0 ? [{ kind: 'code', file: place.file, lines }] : [];
}

/** Each line is shown once, below all that is said of it. */
export function explainPoints(points: Point[], setting: Setting): Block[] {
  const keyOf = ({ at }: Point): string => (at ? `${at.file}:${at.line}` : '');
  return [...new Set(points.map(keyOf))].flatMap((key) => {
    const together = points.filter((point) => keyOf(point) === key);
    const text = [...new Set(together.flatMap((point) => point.text || []))].join('\n');
    return [...(text ? [{ kind: 'cause', text } as const] : []), ...codeAt(together[0]?.at, setting)];
  });
}

export function explainTrace({ loops, variables }: Trace, { language }: Pick<Setting, 'language'>): Block[] {
  const m = feedbackMessages[language];
  const cell = (value: Value): string => cutShort(formatValue(value, TRACE_DIGITS), MAX_CELL_LENGTH);
  const tables = loops.map(({ at, names, rows, hasMoreTurns }): Block => {
    const numbered = rows.map((row, turn) => [
      turn === 0 ? m.beforeLoop : String(turn),
      ...row.map((each) => (each ? cell(each.value) : '')),
    ]);
    return {
      kind: 'table',
      heading: m.eachTurn(at.line),
      columns: [m.turn, ...names],
      rows: [
        ...numbered.filter((row, turn) => turn > 0 || row.slice(1).some(Boolean)),
        ...(hasMoreTurns ? [['…']] : []),
      ],
    };
  });
  const facts = variables.map(({ name, value }) => ({ label: name, text: cell(value) }));
  return facts.length > 0 ? [...tables, { kind: 'facts', heading: m.variablesAtEnd, facts }] : tables;
}
