// Scores for a spreadsheet. The headings and states are the same in every language, for formulas and scripts to rely on.
import Papa from 'papaparse';
import type { Language } from '../base/language.ts';
import type { Results } from '../gradebook/results.ts';
import type { Term } from '../gradebook/term.ts';
import { roundScore } from '../values/points.ts';
import { describeAdjustment } from './class-words.ts';
import { printableLine } from './terminal/layout.ts';

/** Japanese Excel takes the full-width signs for formulas too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, Excel starts a new cell after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;
/** The heading for grades that were given with no assignment. */
const UNNAMED = 'grades';

const text = (cell = ''): string => printableLine(cell).replace(FORMULA_AFTER_SEMICOLON, ";'");
const number = (score: number | null, max: number): string => (score === null ? '' : String(roundScore(score, max)));
/** The byte order mark tells Excel that this is UTF-8. */
const csvOf = (rows: string[][]): string => `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

export function renderGradesSheet({ course, students }: Results, language: Language): string {
  const parts = [...course.exercises, ...(students[0]?.manual ?? [])].map(({ id }) => text(id));
  const header = ['id', 'name', ...parts, 'total', 'max', 'raw total', 'state', 'late', 'adjustments'];
  const rows = students.map((student) => {
    const { exercises, manual = [], score, rawScore = score, max, adjustments = [] } = student;
    return [
      text(student.id),
      text(student.name),
      ...[...exercises, ...manual].map((part) => number(part.score, part.max)),
      ...[score, max, rawScore].map((total) => number(total, max)),
      student.state,
      student.late ? 'late' : '',
      text(adjustments.map((each) => describeAdjustment(each, language)).join(' / ')),
    ];
  });
  return csvOf([header, ...rows]);
}

export function renderTermSheet({ columns, rows }: Term): string {
  const header = ['id', 'name', ...columns.map(({ id }) => id || UNNAMED), 'total', 'max'];
  const body = rows.map(({ person, cells, scores, total, max }) => [
    text(person.id),
    text(person.name),
    ...columns.map((column, index) => (cells[index]?.excused ? 'EX' : number(scores[index] ?? null, column.max))),
    number(total, max),
    number(max, max),
  ]);
  return csvOf([header, ...body]);
}
