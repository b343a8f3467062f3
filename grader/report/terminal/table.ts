import type { Alignment } from '../../course/markup/unicode-maths.ts';
import { padEnd, padStart, printableLine, truncate, widthOf, wrap } from './layout.ts';
import type { Screen } from './screen.ts';

const GAP = '  ';
const NARROWEST = 6;

export function aligned(text: string, width: number, alignment: Alignment): string {
  const shares = { left: 0, center: 0.5, right: 1 };
  const before = Math.floor((width - widthOf(text)) * shares[alignment]);
  return padEnd(padStart(text, widthOf(text) + before), width);
}

/** The widest columns are narrowed first, until it fits. */
function columnWidths(cells: string[][], width: number): number[] {
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  const total = (): number => widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length);
  while (total() > width && Math.max(...widths) > NARROWEST) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

/** Of anyone's values: what does not fit is cut. */
export function renderTable(columns: string[], rows: string[][], { width, colours }: Screen): string[] {
  const cells = [columns, ...rows].map((row) => row.map(printableLine));
  const widths = columnWidths(cells, width);
  const [head = '', ...body] = cells.map((row) =>
    widths
      .map((each, column) => padEnd(truncate(row[column] ?? '', each), each))
      .join(GAP)
      .trimEnd(),
  );
  return [colours.dim(head), ...body];
}

/** Of an author's text, already printable: what does not fit is wrapped. The first row is the heading. */
export function renderTextTable(cells: string[][], alignments: Alignment[], { width, colours }: Screen): string[] {
  const widths = columnWidths(cells, width);
  const [head = [], ...body] = cells.map((row) => {
    const wrapped = widths.map((each, column) => wrap(row[column] ?? '', each));
    return Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, line) =>
      widths
        .map((each, column) => aligned(wrapped[column]?.[line] ?? '', each, alignments[column] ?? 'left'))
        .join(GAP)
        .trimEnd(),
    );
  });
  return [...head, colours.dim(widths.map((each) => '-'.repeat(each)).join(GAP)), ...body.flat()];
}
