// A CSV file as a spreadsheet saves it: any common delimiter, and perhaps titles and empty rows around the table.
import { greatest } from 'd3-array';
import Papa from 'papaparse';
import { decode } from '../base/decode.ts';
import { type Problem, problem } from '../base/problem.ts';
import { decodeSheet } from './decode-sheet.ts';
import { fold } from './pairing.ts';
import { type SheetMessages, sheetMessages } from './sheet-messages.ts';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** A cell's text without space around it. Empty for column -1. */
  at(column: number): string;
}

export interface Table {
  header: Row;
  /** The rows below the header that hold something. */
  rows: Row[];
  /** The columns whose headings match, those of the first pattern first. */
  columns(...patterns: RegExp[]): number[];
  /** The same, for the first such column: -1 if there is none. */
  column(...patterns: RegExp[]): number;
  reject(row: Row | undefined, word: (m: SheetMessages) => string): Problem;
  /** The file again, with new text (in ASCII) for some rows' cells in one column. */
  edited(column: number, cells: Map<Row, string>): Buffer;
}

/** A heading as patterns see it: `Student_ID ` is `studentid`. */
export const headingKey = (heading: string): string => fold(heading).replace(/[^\p{L}\d]/gu, '');

/** The header is the row with the most headings that `known` matches. Undefined when there is none. */
export function readTable(file: string, bytes: Buffer, known: RegExp[]): Table | undefined {
  const reject: Table['reject'] = (row, word) => problem(sheetMessages, (m) => m.at(file, row?.number, word(m)));
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw reject(undefined, (m) => m.notCsv);
  const text = decodeSheet(bytes);
  if (text === undefined) throw reject(undefined, (m) => m.unknownEncoding);
  const knownIn = ({ cells }: Row): number =>
    cells.filter((cell) => known.some((k) => k.test(headingKey(cell)))).length;
  const tries = [',', ';', '\t'].map((delimiter) => {
    const { data, errors } = parse(text, delimiter);
    const all = data.map((cells, index) => rowOf(cells, index + 1));
    const header = greatest(all.slice(0, 30), knownIn) ?? rowOf([], 0);
    return { delimiter, errors, all, header };
  });
  const best = greatest(tries, ({ header }) => knownIn(header));
  if (!best || knownIn(best.header) === 0) return undefined;

  const { delimiter, errors, all, header } = best;
  if (errors[0]) throw reject(all[errors[0].row ?? 0], (m) => m.badQuotes);
  const keys = header.cells.map(headingKey);
  const columns = (...patterns: RegExp[]): number[] => [
    ...new Set(patterns.flatMap((pattern) => keys.flatMap((key, column) => (pattern.test(key) ? column : [])))),
  ];
  const isData = ({ cells }: Row): boolean => cells.join('').trim() !== '' && cells.join() !== header.cells.join();
  return {
    header,
    rows: all.slice(header.number).filter(isData),
    columns,
    column: (...patterns) => columns(...patterns)[0] ?? -1,
    reject,
    edited: (column, cells) => editBytes(bytes, delimiter, column, cells),
  };
}

const parse = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });

/** Works on bytes, not text, so that the other cells survive even if their encoding was misjudged. */
function editBytes(bytes: Buffer, delimiter: string, column: number, cells: Map<Row, string>): Buffer {
  // UTF-16, with its zero bytes, is the one encoding in which a comma is not a byte.
  const whole = (bytes.includes(0) ? Buffer.from(`\uFEFF${decode(bytes)}`) : bytes).toString('latin1');
  const [mark = ''] = /^\xEF\xBB\xBF/.exec(whole) ?? [];
  const { data } = parse(whole.slice(mark.length), delimiter);
  for (const [{ number }, text] of cells) (data[number - 1] as string[])[column] = text;
  return Buffer.from(mark + Papa.unparse(data, { delimiter, newline: /\r\n?|\n/.exec(whole)?.[0] }), 'latin1');
}

function rowOf(cells: string[], number: number): Row {
  // `="007"` is how exports keep a spreadsheet from dropping zeros, and `4101.0` is an id that was a number.
  const at = (column: number): string => (cells[column] ?? '').trim().replace(/^="(.*)"$|^(\d+)\.0$/, '$1$2');
  return { number, cells, at };
}

/** A number with a decimal point or comma. Undefined for anything else, and for `1,000`, which could be either. */
export function numberIn(cell: string): number | undefined {
  const text = fold(cell).replace('−', '-');
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  const plain = text.replace(/[.,\s](?=\d{3}[.,\s])/g, '').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : undefined;
}
