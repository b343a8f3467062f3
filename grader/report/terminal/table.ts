import { padEnd, printableLine, truncate, widthOf } from './layout.ts';
import type { Screen } from './screen.ts';

const GAP = '  ';
const NARROWEST = 6;

/** The widest columns are cut first, until it fits. */
export function renderTable(columns: string[], rows: string[][], { width, colours }: Screen): string[] {
  const cells = [columns, ...rows].map((row) => row.map(printableLine));
  const widths = columns.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  const total = (): number => widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length);
  while (total() > width && Math.max(...widths) > NARROWEST) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  const [head = '', ...body] = cells.map((row) =>
    widths
      .map((each, column) => padEnd(truncate(row[column] ?? '', each), each))
      .join(GAP)
      .trimEnd(),
  );
  return [colours.dim(head), ...body];
}
