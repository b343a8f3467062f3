// The sheets that Canvas and Moodle export and take back.
import { roundScore } from '../values/points.ts';
import { fold } from './pairing.ts';
import type { Student } from './results.ts';
import { headingKey, numberIn, type Row, type Table } from './table.ts';

export interface GradeSheet {
  system: 'canvas' | 'moodle';
  /** The students' rows. */
  rows: Row[];
  column: number;
  idOf(row: Row): string;
  /** The cell that gives a row's maximum. */
  maxOf(row: Row): string;
}

const CANVAS_ASSIGNMENT = /\s*\((\d+)\)$/;
const MOODLE_GRADE = /^(grade|評定|評点)$/;
const MOODLE_MAX = /^(maximumgrade|最大評[点定])$/;

/** Undefined for a plain class list. `wanted` is the instructor's name for the column of grades. */
export function findGradeSheet(table: Table, wanted: string | undefined): GradeSheet | undefined {
  const sheet = canvasSheet(table, wanted) ?? moodleSheet(table, wanted);
  if (!sheet && wanted) throw table.reject(undefined, (m) => m.notAGradeSheet);
  const bad = sheet?.rows.find((row) => !((numberIn(sheet.maxOf(row)) ?? 0) > 0));
  if (sheet && bad) throw table.reject(bad, (m) => m.badMaximum(sheet.maxOf(bad)));
  return sheet;
}

function canvasSheet(table: Table, wanted: string | undefined): GradeSheet | undefined {
  const id = table.column(/^id$/);
  const assignments = table.columns(/\d$/).filter((column) => CANVAS_ASSIGNMENT.test(fold(table.header.at(column))));
  // Known by its shape, since its label is in the exporter's language.
  const maxima = table.rows.find(
    (row) => !row.at(id) && assignments.some((each) => numberIn(row.at(each)) !== undefined),
  );
  if (id < 0 || assignments.length === 0 || !(maxima || table.column(/^student$/) >= 0)) return undefined;
  if (!maxima) throw table.reject(undefined, (m) => m.noPointsPossible);
  const column = chooseColumn(table, assignments, wanted);
  const rows = table.rows.filter((row) => row.at(id) !== '');
  return { system: 'canvas', rows, column, idOf: (row) => fold(row.at(id)), maxOf: () => maxima.at(column) };
}

function moodleSheet(table: Table, wanted: string | undefined): GradeSheet | undefined {
  const id = table.column(/^(identifier|識別子|id)$/);
  const rows = table.rows.filter((row) => /^\D+\d+$/.test(fold(row.at(id))));
  const max = table.column(MOODLE_MAX);
  const hasParticipants = rows.some((row) => /^(participant|参加者)/i.test(row.at(id)));
  const [grades, all] = [table.columns(MOODLE_GRADE), table.columns(/./)];
  if (rows.length === 0 || !(max >= 0 || wanted || (hasParticipants && all.length > 3))) return undefined;
  const column = chooseColumn(table, wanted || grades.length === 0 ? all : grades, wanted);
  const idOf = (row: Row): string => fold(row.at(id)).replace(/^\D+/, '');
  // In every language, the maximum comes right after the grade.
  return { system: 'moodle', rows, column, idOf, maxOf: (row) => row.at(max >= 0 ? max : column + 1) };
}

function chooseColumn(table: Table, candidates: number[], wanted: string | undefined): number {
  const names = (column: number): string[] => {
    const heading = fold(table.header.at(column));
    return [heading, ...heading.split(CANVAS_ASSIGNMENT)].map(headingKey).filter(Boolean);
  };
  const [only, ...more] = wanted ? candidates.filter((each) => names(each).includes(headingKey(wanted))) : candidates;
  if (only !== undefined && more.length === 0) return only;
  throw table.reject(undefined, (m) => m.whichColumn(candidates.map(table.header.at)));
}

/** A student's total, scaled to their row's maximum. Undefined where the cell should stay as it is. */
export function cellFor(
  sheet: GradeSheet,
  row: Row,
  { score, max, submitted, adjustments }: Student,
): string | undefined {
  const isExcused = /^ex$/i.test(row.at(sheet.column));
  if (isExcused || score === null || max === 0 || !(submitted || adjustments)) return undefined;
  const most = numberIn(sheet.maxOf(row)) as number;
  // Moodle skips a grade that rounding has pushed above the maximum.
  const scaled = String(Math.min(most, roundScore((score / max) * most, most)));
  return /,\d+$/.test(sheet.maxOf(row)) ? scaled.replace('.', ',') : scaled;
}
