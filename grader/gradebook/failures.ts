// Sorts a class's failures into groups of students who went wrong in the same way.
import { group } from 'd3-array';
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import type { Remark } from '../diagnose/remark.ts';
import { isEarned } from './gradebook.ts';
import type { AdjustedGrade, Results, StudentResult } from './results.ts';

/** What the students of a group have in common. `id` is that of the diagnosis or remark, or the answers' digest. */
export type InCommon =
  | { kind: 'mistake' | 'cause' | 'remark' | 'answers'; id: string }
  | { kind: 'timeout' | 'no-load' | 'crash' | 'hidden'; id?: undefined };

export interface FailureGroup {
  /** The same from run to run, so that a link to the group lasts. */
  id: string;
  exercise: string;
  inCommon: InCommon;
  students: StudentResult[];
  /** The one whose code shows it best. */
  example: StudentResult;
  /** Exercises that some of them fail only by importing this one. */
  knockOn: string[];
}

interface Failing {
  student: StudentResult;
  grade: AdjustedGrade;
}

/** These say where to look, and fit many different mistakes. */
const BROAD_REMARKS = new Set<Remark['id']>([
  'operator',
  'number',
  'variable',
  'swapped',
  'extra-part',
  'missing-part',
  'extra-line',
  'only-line',
  'wrong-form',
  'prints-it',
  'branch-taken',
  'bad-arithmetic',
  'bad-call',
  'fails-when',
  'type-error',
  'never-used',
  'never-changed',
  'still-looping',
  'still-calling',
]);

/** Work that staff gave full marks to, as on an appeal, is no failure. */
export const isFailure = (grade: AdjustedGrade): boolean =>
  isEarned(grade) && grade.status !== 'passed' && !(grade.rawScore !== undefined && Number(grade.score) >= grade.max);

/** The largest first. One student's wrong answers are no group, but a cause that has a name is. */
export function groupFailures({ course, students }: Results): FailureGroup[] {
  const ids = course.exercises.map(({ id }) => id);
  const groups = ids.flatMap((exercise, column) => {
    const failing = students.flatMap((student) => {
      const grade = student.exercises[column] as AdjustedGrade;
      // A failing import is counted once, at the exercise where it goes wrong.
      const inCommon = isFailure(grade) && !ids.includes(blamedBy(grade)) && inCommonOf(grade);
      return inCommon ? { student, grade, inCommon } : [];
    });
    const byId = group(failing, ({ inCommon: { kind, id } }) => [exercise, kind, id].filter(Boolean).join('.'));
    return [...byId].map(([id, members]) => groupOf(id, exercise, members[0]?.inCommon as InCommon, members));
  });
  return groups
    .filter(({ inCommon, students }) => inCommon.kind !== 'answers' || students.length > 1)
    .sort((a, b) => b.students.length - a.students.length);
}

const blamedBy = ({ diagnosis }: AdjustedGrade): string => blamedImport(diagnosis) ?? '';

function inCommonOf({ status, diagnosis, remarks, failed, threw, wrongAnswers }: AdjustedGrade): InCommon | undefined {
  if (diagnosis) return { kind: diagnosis.authored ? 'mistake' : 'cause', id: diagnosis.id };
  const remark = remarks?.find(({ id }) => !BROAD_REMARKS.has(id));
  if (remark) return { kind: 'remark', id: remark.id };
  if (status === 'timeout') return { kind: 'timeout' };
  if (status === 'error') return { kind: failed ? 'crash' : 'no-load' };
  if (threw) return { kind: 'crash' };
  if (failed?.visible.length === 0) return { kind: 'hidden' };
  return wrongAnswers ? { kind: 'answers', id: wrongAnswers } : undefined;
}

function groupOf(id: string, exercise: string, inCommon: InCommon, members: Failing[]): FailureGroup {
  const students = members.map(({ student }) => student);
  const example = members.find(({ grade }) => grade.at) ?? (members[0] as Failing);
  const blaming = students.flatMap(({ exercises }) => exercises.filter((grade) => blamedBy(grade) === exercise));
  const knockOn = [...new Set(blaming.map((grade) => grade.id))];
  return { id, exercise, inCommon, students, example: example.student, knockOn };
}
