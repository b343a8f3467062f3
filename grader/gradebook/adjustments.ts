// adjustments.csv: what staff say about single students. It is read afresh on every run.
import { findId, fold } from '../base/names.ts';
import { type Problem, problem } from '../base/problem.ts';
import { readTime, styleOf, type Time } from '../base/time.ts';
import type { Assignment } from '../course/assignment.ts';
import { type Course, pointsOf } from '../course/course.ts';
import { isExcelNumber, numberInCell, readTable } from '../downloads/sheets/table.ts';
import { sumOfPoints } from '../values/points.ts';
import { type GradebookMessages, gradebookMessages } from './messages.ts';
import { type Named, personFinder } from './people.ts';
import type { Adjustment, StudentResult } from './results.ts';

const HEADINGS = {
  student: /^(student(id)?|id|学生|学籍番号)$/,
  exercise: /^(exercise|演習)$/,
  override: /^(override|上書き)$/,
  penalty: /^(penalty|減点)$/,
  reason: /^(reason|理由)$/,
  bonus: /^(bonus|加点)$/,
  due: /^(due|期限)$/,
  comment: /^(comment|コメント)$/,
};
const EFFECTS = ['override', 'penalty', 'bonus', 'due', 'comment'] as const;
const END_OF_DAY = '23:59:59';

export const ADJUSTMENTS_TEMPLATE = `\uFEFF${Object.keys(HEADINGS).join(',')}\r\n`;

/** All that the file says about one student. */
export interface StaffNotes {
  adjustments: Adjustment[];
  comments: NonNullable<StudentResult['comments']>;
  due?: Time;
}

type Cells = Record<keyof typeof HEADINGS, string>;
type Reject = (word: (m: GradebookMessages) => string) => Problem;

/** One row, read. It fits a student only once the class is known. */
export interface AdjustmentRow extends StaffNotes {
  student: string;
  reject: Reject;
}

export async function readAdjustments(
  file: string,
  bytes: Buffer,
  course: Course,
  assignment: Assignment | undefined,
): Promise<AdjustmentRow[]> {
  if (/^[\s\uFEFF]*$/.test(bytes.toString())) return [];
  const table = await readTable(file, bytes, Object.values(HEADINGS));
  const has = (heading: keyof Cells): boolean => (table?.column(HEADINGS[heading]) ?? -1) >= 0;
  const hasAmounts = has('override') || has('penalty');
  if (!table || !has('student') || !EFFECTS.some(has) || (hasAmounts && !has('exercise')))
    throw problem(gradebookMessages, (m) => m.noAdjustmentsHeader(file, Object.keys(HEADINGS).join(',')));

  const columns = Object.entries(HEADINGS).map(([heading, pattern]) => [heading, table.column(pattern)] as const);
  const style = { ...styleOf(table.rows.map((row) => row.at(table.column(HEADINGS.due)))), usualClock: END_OF_DAY };
  return table.rows.map((row) => {
    const cells = Object.fromEntries(columns.map(([heading, column]) => [heading, row.at(column)])) as Cells;
    if (isExcelNumber(cells.student)) throw table.reject(row, (m) => m.excelNumber(cells.student));
    const reject: Reject = (word) => table.reject(row, (_m, language) => word(gradebookMessages[language]));
    const due = readTime(cells.due, style);
    if (cells.due && !due) throw reject((m) => m.badDue(cells.due));
    return { ...readRow(cells, course, assignment, reject), due, student: cells.student, reject };
  });
}

function readRow(cells: Cells, course: Course, assignment: Assignment | undefined, reject: Reject): StaffNotes {
  if (cells.override && cells.penalty) throw reject((m) => m.overrideOrPenalty);
  const { exercise, max, isManual } = targetOf(cells, course, assignment, reject);
  // A list of the class with the points still to be filled in is no error.
  if (!isManual && EFFECTS.every((effect) => !cells[effect])) throw reject((m) => m.emptyAdjustment);

  function adjustment(kind: Adjustment['kind'], cell: string, most: number): Adjustment[] {
    if (!cell) return [];
    const amount = numberInCell(kind === 'percent-penalty' ? fold(cell).replace(/\s*%$/, '') : cell);
    if (amount === undefined || amount < 0 || amount > most) throw reject((m) => m.badAmount(cell, most));
    return [{ exercise, kind, amount, reason: cells.reason }];
  }
  const isPercent = fold(cells.penalty).endsWith('%');
  if (cells.due && !assignment?.due) throw reject((m) => m.noDeadlineToExtend);
  if (cells.due && exercise) throw reject((m) => m.dueIsForAll);

  return {
    adjustments: [
      ...adjustment('override', cells.override, max),
      ...adjustment(isPercent ? 'percent-penalty' : 'penalty', cells.penalty, isPercent ? 100 : max),
      ...adjustment('bonus', cells.bonus, max),
    ],
    comments: cells.comment ? [{ exercise, text: cells.comment }] : [],
  };
}

/** What a row is about: an exercise, an item that staff mark, or the total. */
function targetOf(
  cells: Cells,
  course: Course,
  assignment: Assignment | undefined,
  reject: Reject,
): { exercise?: string; max: number; isManual?: true } {
  const { exercises = course.ids, manual = {} } = assignment ?? {};
  const typed = fold(cells.exercise);
  // A blank must not turn an exercise's score into the total's.
  const isTotal = /^(total|合計)$/.test(typed) || (typed === '' && !cells.override && !cells.penalty);
  if (isTotal) return { max: sumOfPoints([pointsOf(course, exercises), ...Object.values(manual)]) };
  const item = Object.entries(manual).find(([name]) => fold(name) === typed);
  if (item) return { exercise: item[0], max: item[1], isManual: true };
  const exercise = findId(cells.exercise, exercises);
  if (exercise) return { exercise, max: course.exercise(exercise).points };
  const choices = assignment ? [...exercises, ...Object.keys(manual)] : [`${exercises[0]} …`];
  throw reject((m) => m.badTarget(cells.exercise, [...choices, 'total'].join(', ')));
}

/** Each student's notes, by id. A row that fits nobody is an error, since a typo would drop a penalty. */
export function notesByStudent(rows: AdjustmentRow[], students: Named[]): Map<string, StaffNotes> {
  const find = personFinder(students);
  const byId = new Map<string, StaffNotes>();
  for (const { student, reject, adjustments, comments, due } of rows) {
    const { id } = find(student, (near) => reject((m) => m.whichStudent(student, near)));
    const notes = byId.get(id) ?? { adjustments: [], comments: [] };
    const override = adjustments.find(({ kind }) => kind === 'override');
    const clashes = ({ kind, exercise }: Adjustment): boolean => kind === 'override' && exercise === override?.exercise;
    if (override && notes.adjustments.some(clashes)) throw reject((m) => m.twoOverrides);
    if (due && notes.due && due !== notes.due) throw reject((m) => m.twoDeadlines);
    byId.set(id, {
      adjustments: [...notes.adjustments, ...adjustments],
      comments: [...notes.comments, ...comments],
      due: due ?? notes.due,
    });
  }
  return byId;
}
