// A formula on lines of its own, where matrices and systems of equations have room for their rows.
import { formulaLines, type MathGrid, type Piece } from '../../course/markup/unicode-maths.ts';
import { padEnd, printableLine, widthOf, wrap } from './layout.ts';
import { aligned } from './table.ts';

/** A bracket's top, middle and bottom. */
const TALL: Record<string, string> = {
  '(': '⎛⎜⎝',
  ')': '⎞⎟⎠',
  '[': '⎡⎢⎣',
  ']': '⎤⎥⎦',
  '{': '⎧⎨⎩',
  '}': '⎫⎬⎭',
  '|': '│││',
};

function bracketAt(bracket: string, row: number, height: number): string {
  const part = row === 0 ? 0 : row === height - 1 ? 2 : 1;
  return (height > 1 && TALL[bracket]?.[part]) || bracket;
}

function renderGrid({ rows, columns, open, close }: MathGrid): string[] {
  const cells = rows.map((row) => row.map(printableLine));
  const widths = columns.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
  return cells.map((row, index) => {
    const texts = columns.map(({ alignment, before }, column) => {
      // Numbers are easier to compare by their last digit.
      const side = alignment === 'center' ? 'right' : alignment;
      return before + aligned(row[column] ?? '', widths[column] as number, side);
    });
    const parts = [bracketAt(open, index, rows.length), texts.join(''), bracketAt(close, index, rows.length)];
    return parts.filter(Boolean).join(' ');
  });
}

function sideBySide(boxes: string[][]): string[] {
  const height = Math.max(...boxes.map(({ length }) => length));
  const middleOf = (count: number): number => Math.floor((count - 1) / 2);
  return Array.from({ length: height }, (_, row) =>
    boxes
      .map((box) => padEnd(box[row - middleOf(height) + middleOf(box.length)] ?? '', Math.max(...box.map(widthOf))))
      .join('')
      .trimEnd(),
  );
}

export function renderFormula(pieces: Piece[], width: number): string[] {
  const lines = sideBySide(
    pieces.map((piece) => (typeof piece === 'string' ? [printableLine(piece)] : renderGrid(piece))),
  );
  if (lines.every((line) => widthOf(line) <= width)) return lines;
  return formulaLines(pieces).flatMap((line) => wrap(printableLine(line), width));
}
