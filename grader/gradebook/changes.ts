// What a run did to the earlier grades.
import type { Results, StudentResult } from './results.ts';

export interface Change {
  before: number | null;
  after: number | null;
  max: number;
}

export interface Changes {
  changed: { student: StudentResult; total: Change; exercises: (Change & { id: string })[] }[];
  /** Students whose first work this run brought. */
  added: StudentResult[];
  /** Students who were not in this run. */
  absent: StudentResult[];
  /** Exercises that were not in this run. */
  skipped: string[];
  /** Earlier grades that stand, because this run could not grade the work. */
  kept: { student: StudentResult; exercises: string[] }[];
  /** Exercises that no longer count. */
  retired: string[];
}

export function changesBetween(earlier: Results, { course, runs, students }: Results, isRegrade: boolean): Changes {
  const latest = runs.length - 1;
  const ids = course.exercises.map(({ id }) => id);
  const skipped = ids.filter((id) => !Object.hasOwn(runs[latest]?.suites ?? {}, id));
  const retired = earlier.course.exercises.map(({ id }) => id).filter((id) => !ids.includes(id));
  const changes: Changes = { changed: [], added: [], absent: [], skipped, kept: [], retired };
  // A student's page keeps its name, even where their id does not.
  const byPage = new Map(earlier.students.map((student) => [student.feedback ?? student.id, student]));

  for (const student of students) {
    const old = byPage.get(student.feedback ?? '') ?? byPage.get(student.id);
    if (!old && student.submitted) changes.added.push(student);
    if (!old) continue;
    const exercises = student.exercises.flatMap(({ id, score: after, max }) => {
      const before = old.exercises.find((grade) => grade.id === id)?.score;
      return before === undefined || before === after ? [] : { id, before, after, max };
    });
    // A total that grew only because more exercises were graded is no news.
    if (exercises.length > 0 || (old.score !== student.score && old.max === student.max))
      changes.changed.push({
        student,
        total: { before: old.score, after: student.score, max: student.max },
        exercises,
      });

    if (!student.submitted) continue;
    const kept = student.exercises.filter(
      ({ id, run }) => run !== undefined && run !== latest && !skipped.includes(id),
    );
    if (!isRegrade && student.lastRun !== latest) changes.absent.push(student);
    else if (kept.length > 0) changes.kept.push({ student, exercises: kept.map(({ id }) => id) });
  }
  return changes;
}
