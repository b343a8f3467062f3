import Papa from 'papaparse';
import type { Language } from '../base/language.ts';
import type { Results } from '../gradebook/results.ts';
import { roundScore } from '../values/points.ts';
import { describeAdjustment } from './class-words.ts';
import { printableLine } from './terminal/layout.ts';

/** Japanese Excel takes the full-width signs for formulas too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, Excel starts a new cell after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

const text = (cell = ''): string => printableLine(cell).replace(FORMULA_AFTER_SEMICOLON, ";'");
const number = (score: number | null, max: number): string => (score === null ? '' : String(roundScore(score, max)));

/** The headings and states are the same in every language, for formulas and scripts to rely on. */
export function renderGradesCsv({ course, students }: Results, language: Language): string {
  const ids = course.exercises.map(({ id }) => id);
  const header = ['id', 'name', ...ids, 'total', 'max', 'raw total', 'state', 'late', 'adjustments'];
  const rows = students.map(({ id, name, exercises, score, rawScore = score, max, state, late, adjustments = [] }) => [
    text(id),
    text(name),
    ...exercises.map((grade) => number(grade.score, grade.max)),
    ...[score, max, rawScore].map((total) => number(total, max)),
    state,
    late ? 'late' : '',
    text(adjustments.map((each) => describeAdjustment(each, language)).join(' / ')),
  ]);
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
