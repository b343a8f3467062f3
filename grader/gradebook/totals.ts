// The one place where a gradebook's facts become scores.
import { type Assignment, latenessOf } from '../course/assignment.ts';
import { totalOf } from '../judge/score.ts';
import { sumOfPoints, tidyPoints } from '../values/points.ts';
import type { StaffNotes } from './adjustments.ts';
import type { Grade, Gradebook, Student } from './gradebook.ts';
import type { AdjustedGrade, Adjustment, State, StudentResult } from './results.ts';

const NO_NOTES: StaffNotes = { adjustments: [], comments: [] };

const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export function resultOf(
  { grades, handIns, evidence, ...student }: Student,
  book: Pick<Gradebook, 'course' | 'roster'>,
  assignment: Assignment | undefined,
  notes: StaffNotes = NO_NOTES,
): StudentResult {
  const submitted = handIns.length > 0;
  const about = (target: string | undefined): Adjustment[] =>
    notes.adjustments.filter(({ exercise }) => exercise === target);

  // Work that no run has judged is not known to be 0.
  const unjudged = submitted
    ? ({ status: 'ungraded', score: null } as const)
    : ({ status: 'missing', score: 0 } as const);
  const counted = book.course.exercises.map(
    ({ id, max }): Grade => grades.find((grade) => grade.id === id) ?? { id, ...unjudged, max },
  );
  const exercises = counted.map((grade): AdjustedGrade => {
    const own = about(grade.id);
    return own.length > 0 ? { ...grade, score: adjusted(grade.score, grade.max, own), rawScore: grade.score } : grade;
  });
  const manual = Object.entries(assignment?.manual ?? {}).map(([id, max]) => {
    return { id, score: adjusted(submitted ? null : 0, max, about(id)), max };
  });

  const { late, lateness } = timingOf({ handIns }, book, assignment, notes);
  const { score: sum, max } = totalOf([...exercises, ...manual]);
  const score = adjusted(sum, max, about(undefined), lateness?.percent);
  // Giving a manual item its points adjusts nothing.
  const isAdjusted = notes.adjustments.some(({ exercise }) => !manual.some(({ id }) => id === exercise));
  return {
    ...student,
    score,
    rawScore: isAdjusted || lateness?.percent ? totalOf([...counted, ...manual]).score : undefined,
    max,
    submitted,
    state: stateOf(submitted, score, exercises),
    late,
    lateness,
    due: notes.due,
    adjustments: some(notes.adjustments),
    comments: some(notes.comments),
    manual: some(manual),
    exercises,
    retired: some(grades.filter((grade) => !counted.includes(grade))),
    handIns,
    evidence,
  };
}

/** The override, then the penalties, each percentage of the same score; never below 0. Bonuses come on top. */
export function adjusted(raw: number | null, max: number, adjustments: Adjustment[], latePercent = 0): number | null {
  const total = (wanted: Adjustment['kind']): number =>
    sumOfPoints(adjustments.flatMap(({ kind, amount }) => (kind === wanted ? amount : [])));
  const override = adjustments.find(({ kind }) => kind === 'override');
  const start = override ? Math.min(max, override.amount) : raw;
  if (start === null) return null;
  const penalty = total('penalty') + (start * (total('percent-penalty') + latePercent)) / 100;
  return tidyPoints(Math.max(0, start - penalty) + total('bonus'));
}

/** The latest hand-in decides. A mark of lateness with no time costs nothing. */
function timingOf(
  { handIns }: Pick<Student, 'handIns'>,
  { roster }: Pick<Gradebook, 'roster'>,
  assignment: Assignment | undefined,
  { due }: StaffNotes,
): Pick<StudentResult, 'late' | 'lateness'> {
  const { at, late } = handIns.at(-1) ?? {};
  const lateness = assignment && at !== undefined ? latenessOf(assignment, at, due) : undefined;
  if (!lateness) return { late: late || undefined };
  if (lateness.days === 0) return {};
  const isChargedByLms = late && roster?.sheet?.chargesLateness;
  return { late: true, lateness: isChargedByLms ? { ...lateness, percent: 0 } : lateness };
}

function stateOf(submitted: boolean, score: number | null, exercises: AdjustedGrade[]): State {
  if (!submitted) return 'not-submitted';
  if (score === null) return exercises.some((grade) => grade.score === null) ? 'ungraded' : 'unfinished';
  return exercises.some(({ file, status }) => file !== undefined || status !== 'missing') ? 'graded' : 'no-work';
}
