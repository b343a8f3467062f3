import ExcelJS, { type Cell, type Worksheet } from 'exceljs';
import { type Grid, Row } from './row.ts';

/** A grid for each sheet of an `.xlsx` file. */
export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  const workbook = new ExcelJS.Workbook();
  await workbook.xlsx.load(new Uint8Array(bytes).buffer);
  return workbook.worksheets.map((sheet) => ({
    rows: Array.from({ length: sheet.rowCount }, (_, index) => rowOf(sheet, index + 1)),
    async save(changed) {
      for (const row of changed) write(sheet, row);
      return Buffer.from(await workbook.xlsx.writeBuffer());
    },
  }));
}

function rowOf(sheet: Worksheet, number: number): Row {
  const row = sheet.getRow(number);
  const cells = Array.from({ length: row.cellCount }, (_, column) => textOf(row.getCell(column + 1)));
  return new Row(number, cells);
}

/** As the cell shows. A workbook's times have no zone, though the library gives them as UTC. */
function textOf(cell: Cell): string {
  const { value, numFmt } = cell;
  if (value instanceof Date) return new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  if (typeof value === 'number' && /^0+$/.test(numFmt)) return String(value).padStart(numFmt.length, '0');
  return value === null ? '' : cell.text;
}

function write(sheet: Worksheet, { number, cells }: Row): void {
  for (const [column, text] of cells.entries()) {
    const cell = sheet.getCell(number, column + 1);
    if (text !== undefined && text !== textOf(cell)) cell.value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }
}
