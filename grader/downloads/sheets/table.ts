// A table as a spreadsheet saves it: a workbook, or text with any common delimiter, perhaps under titles.
import { greatest } from 'd3-array';
import Papa from 'papaparse';
import type { Language } from '../../base/language.ts';
import { fold } from '../../base/names.ts';
import { messageOf, type Problem, problem } from '../../base/problem.ts';
import { decodeSheet } from './decode-sheet.ts';
import { type SheetMessages, sheetMessages } from './messages.ts';
import { type Grid, Row } from './row.ts';

/** A heading as patterns see it: `Student_ID ` is `studentid`. */
export const headingKey = (heading: string): string => fold(heading).replace(/[^\p{L}\d]/gu, '');

const rejection = (
  file: string,
  row: number | undefined,
  word: (m: SheetMessages, language: Language) => string,
): Problem => problem(sheetMessages, (m, language) => m.at(file, row, word(m, language)));

export class Table {
  /** The rows below the header that hold something. */
  readonly rows: Row[];
  readonly #keys: string[];

  constructor(
    private readonly file: string,
    private readonly grid: Grid,
    readonly header: Row,
  ) {
    const isData = ({ cells }: Row): boolean => cells.join('').trim() !== '' && cells.join() !== header.cells.join();
    this.rows = grid.rows.slice(header.number).filter(isData);
    this.#keys = header.cells.map(headingKey);
  }

  get allRows(): Row[] {
    return this.grid.rows;
  }

  /** The same cells under another header. */
  under(header: Row): Table {
    return new Table(this.file, this.grid, header);
  }

  /** The columns whose headings match, those of the first pattern first. */
  columns(...patterns: RegExp[]): number[] {
    const matching = (pattern: RegExp): number[] =>
      this.#keys.flatMap((key, column) => (pattern.test(key) ? column : []));
    return [...new Set(patterns.flatMap(matching))];
  }

  /** The same, for the first such column: -1 if there is none. */
  column(...patterns: RegExp[]): number {
    return this.columns(...patterns)[0] ?? -1;
  }

  reject(row: Row | undefined, word: (m: SheetMessages, language: Language) => string): Problem {
    return rejection(this.file, row?.number, word);
  }

  /** These rows and columns alone, in UTF-8. */
  toCsv(rows: Row[], columns?: number[]): Buffer {
    const cells = rows.map((row) => columns?.map((column) => row.cells[column] ?? '') ?? row.cells);
    const { delimiter = ',', mark = '\uFEFF' } = this.grid.style ?? {};
    return Buffer.from(`${mark}${Papa.unparse(cells, { delimiter })}\r\n`);
  }

  /** The whole file, with these rows in place of its own. */
  async whole(changed: Row[]): Promise<{ extension: 'csv' | 'xlsx'; bytes: Buffer }> {
    if (this.grid.save) return { extension: 'xlsx', bytes: await this.grid.save(changed) };
    const byNumber = new Map(changed.map((row) => [row.number, row]));
    return { extension: 'csv', bytes: this.toCsv(this.allRows.map((row) => byNumber.get(row.number) ?? row)) };
  }
}

const HEADER_ROWS_SEARCHED = 30;
const ZIP_MARK = 'PK\x03\x04';
const OLD_WORKBOOK_MARK = '\xD0\xCF\x11\xE0';

/** The header is the row with the most headings that `known` matches. With none, it is the first. */
export async function readTable(file: string, bytes: Buffer, known: RegExp[]): Promise<Table | undefined> {
  const isKnown = (cell: string): boolean => known.some((pattern) => pattern.test(headingKey(cell)));
  const knownIn = ({ cells }: Row): number => cells.filter(isKnown).length;
  const tries = (await gridsOf(file, bytes)).flatMap((grid) => {
    const header = greatest(grid.rows.slice(0, HEADER_ROWS_SEARCHED), knownIn);
    return header ? { grid, header } : [];
  });
  const best = greatest(
    tries,
    (a, b) =>
      knownIn(a.header) - knownIn(b.header) || (knownIn(a.header) ? 0 : a.header.cells.length - b.header.cells.length),
  );
  if (best?.grid.badQuote) throw rejection(file, best.grid.badQuote, (m) => m.badQuotes);
  return best && new Table(file, best.grid, best.header);
}

/** Each way to read the file. Its name does not tell: Blackboard's `.xls` is text. */
async function gridsOf(file: string, bytes: Buffer): Promise<Grid[]> {
  const mark = bytes.toString('latin1', 0, 4);
  if (mark === OLD_WORKBOOK_MARK || /\.(ods|numbers)$/i.test(file))
    throw rejection(file, undefined, (m) => m.otherWorkbook);
  if (mark === ZIP_MARK) {
    const { readWorkbook } = await import('./workbook.ts');
    return readWorkbook(bytes).catch((error: unknown) => {
      throw rejection(file, undefined, (m) => m.badWorkbook(messageOf(error)));
    });
  }
  const text = await decodeSheet(bytes);
  if (text === undefined) throw rejection(file, undefined, (m) => m.unknownEncoding);
  return [',', ';', '\t'].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
    const rows = data.map((cells, index) => new Row(index + 1, cells));
    const style = delimiter === '\t' ? undefined : { delimiter, mark: bytes.equals(Buffer.from(text)) ? '' : '\uFEFF' };
    return { rows, style, badQuote: errors[0] && (errors[0].row ?? 0) + 1 };
  });
}

/** A number with a decimal point or comma. Undefined for anything else, and for `1,000`, which could be either. */
export function numberInCell(cell: string): number | undefined {
  const text = fold(cell).replace('−', '-');
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  const plain = text.replace(/[.,\s](?=\d{3}[.,\s])/g, '').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : undefined;
}

/** Excel shows a long number as `2.60012E+06`, and saves what it shows. */
export const isExcelNumber = (cell: string): boolean => /^\d([.,]\d+)?E\+\d+$/i.test(cell);
