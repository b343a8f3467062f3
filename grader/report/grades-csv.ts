import Papa from 'papaparse';
import type { Results } from '../classroom/results.ts';
import type { Language } from '../text/language.ts';
import { formatScore } from '../values/format.ts';
import { describeAdjustment } from './class-words.ts';
import { printableLine } from './terminal/layout.ts';

/** Japanese Excel takes the full-width signs for formulas too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, Excel starts a new cell after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

const text = (cell = ''): string => printableLine(cell).replace(FORMULA_AFTER_SEMICOLON, ";'");
const number = (score: number | null): string => (score === null ? '' : formatScore(score));

/** The headings and states are the same in every language, for formulas and scripts to rely on. */
export function renderGradesCsv({ course, students }: Results, language: Language): string {
  const ids = course.exercises.map(({ id }) => id);
  const header = ['id', 'name', ...ids, 'total', 'max', 'raw total', 'state', 'late', 'adjustments'];
  const rows = students.map(({ id, name, exercises, score, rawScore = score, max, state, late, adjustments = [] }) => [
    text(id),
    text(name),
    ...[...exercises.map((grade) => grade.score), score, max, rawScore].map(number),
    state,
    late ? 'late' : '',
    text(adjustments.map((each) => describeAdjustment(each, language)).join(' / ')),
  ]);
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
