// adjustments.csv: the instructor's overrides and penalties, applied afresh on every run.

import { decode } from '../base/decode.ts';
import { findId } from '../base/names.ts';
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { totalOf } from '../judge/score.ts';
import { fold, personFinder } from './pairing.ts';
import type { Adjustment, Student } from './results.ts';
import { sheetMessages } from './sheet-messages.ts';
import { numberIn, type Row, readTable, type Table } from './table.ts';

export const ADJUSTMENTS_TEMPLATE = '\uFEFFstudent,exercise,override,penalty,reason\r\n';

const HEADINGS = [
  /^(student(id)?|id|学生|学籍番号)$/,
  /^(exercise|演習)$/,
  /^(override|上書き)$/,
  /^(penalty|減点)$/,
  /^(reason|理由)$/,
];

export interface AdjustmentFile {
  table: Table;
  entries: { row: Row; student: string; adjustment: Adjustment }[];
}

export function readAdjustments(file: string, bytes: Buffer, course: Course): AdjustmentFile | undefined {
  if (decode(bytes).trim() === '') return undefined;
  const table = readTable(file, bytes, HEADINGS);
  const columns = HEADINGS.map((heading) => table?.column(heading) ?? -1);
  const [hasStudent, hasExercise, hasOverride, hasPenalty] = columns.map((column) => column >= 0);
  if (!table || !hasStudent || !hasExercise || !(hasOverride || hasPenalty))
    throw problem(sheetMessages, (m) => m.at(file, undefined, m.noAdjustmentsHeader));

  const entries = table.rows.map((row) => {
    const [student = '', target = '', override = '', penalty = '', reason = ''] = columns.map(row.at);
    if (!override === !penalty) throw table.reject(row, (m) => m.overrideOrPenalty);
    const exercise = findId(target, course.ids);
    if (!exercise && !/^(total|合計)$/.test(fold(target))) throw table.reject(row, (m) => m.badTarget(target));
    const kind = override ? 'override' : fold(penalty).endsWith('%') ? 'percent-penalty' : 'penalty';
    const amount = numberIn(override || fold(penalty).replace(/\s*%$/, ''));
    const points = (exercise ? [exercise] : course.ids).reduce((sum, id) => sum + course.exercise(id).points, 0);
    const most = kind === 'percent-penalty' ? 100 : points;
    if (amount === undefined || amount < 0 || amount > most)
      throw table.reject(row, (m) => m.badAmount(override || penalty, most));
    return { row, student, adjustment: { exercise, kind, amount, reason } satisfies Adjustment };
  });
  return { table, entries };
}

/** Each student's adjustments, by id. A row that fits nobody is an error, since a typo would drop a penalty. */
export function assignAdjustments({ table, entries }: AdjustmentFile, students: Student[]): Map<string, Adjustment[]> {
  const find = personFinder(students);
  const assigned = new Map<string, Adjustment[]>();
  for (const { row, student, adjustment } of entries) {
    const { id } = find(student, (near) => table.reject(row, (m) => m.whichStudent(student, near)));
    const earlier = assigned.get(id) ?? [];
    const clashes = ({ kind, exercise }: Adjustment): boolean =>
      kind === 'override' && exercise === adjustment.exercise;
    if (clashes(adjustment) && earlier.some(clashes)) throw table.reject(row, (m) => m.twoOverrides);
    assigned.set(id, [...earlier, adjustment]);
  }
  return assigned;
}

/** Exercises first, then the total; in each, the override and then the penalties. Always starts from raw scores. */
export function adjust(student: Student, adjustments: Adjustment[] = []): Student {
  const apply = (raw: number | null, max: number, target?: string): number | null => {
    const own = adjustments.filter(({ exercise }) => exercise === target);
    const start = own.find(({ kind }) => kind === 'override')?.amount ?? raw;
    if (start === null || own.length === 0) return start;
    const cost = ({ kind, amount }: Adjustment): number =>
      kind === 'penalty' ? amount : kind === 'percent-penalty' ? (start * amount) / 100 : 0;
    const left = own.reduce((score, each) => score - cost(each), start);
    return Number(Math.max(0, Math.min(max, left)).toPrecision(12));
  };
  const raw = student.exercises.map((grade) =>
    grade.rawScore === undefined ? grade : { ...grade, score: grade.rawScore, rawScore: undefined },
  );
  const exercises = raw.map((grade) =>
    adjustments.some(({ exercise }) => exercise === grade.id)
      ? { ...grade, score: apply(grade.score, grade.max, grade.id), rawScore: grade.score }
      : grade,
  );
  const { score, max } = totalOf(exercises);
  const notes = adjustments.length > 0 ? { rawScore: totalOf(raw).score, adjustments } : {};
  return {
    ...student,
    score: apply(score, max),
    max,
    rawScore: undefined,
    adjustments: undefined,
    ...notes,
    exercises,
  };
}

export const rawScoreOf = ({ score, rawScore }: Pick<Student, 'score' | 'rawScore'>): number | null =>
  rawScore === undefined ? score : rawScore;
