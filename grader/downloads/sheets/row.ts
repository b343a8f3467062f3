export class Row {
  constructor(
    /** As a spreadsheet numbers it. */
    readonly number: number,
    readonly cells: string[],
  ) {}

  /** A cell's text without space around it. Empty for column -1. */
  readonly at = (column: number): string =>
    // `="007"` is how exports keep a spreadsheet from dropping zeros, and `4101.0` is an id that was a number.
    (this.cells[column] ?? '').trim().replace(/^="(.*)"$|^(\d+)\.0$/, '$1$2');

  /** The row with new text in some columns. Column -1 is ignored. */
  with(texts: Record<number, string>): Row {
    const { [-1]: _nowhere, ...present } = texts;
    return new Row(this.number, Object.assign([...this.cells], present));
  }
}

/** The cells of a file, or of one sheet of a workbook. */
export interface Grid {
  rows: Row[];
  /** How an upload made from it is written. By default: with commas, after a byte order mark. */
  style?: { delimiter: string; mark: string };
  /** The row of a quotation mark that is out of place. */
  badQuote?: number;
  /** The workbook, with these rows in place of its own. */
  save?(changed: Row[]): Promise<Buffer>;
}
