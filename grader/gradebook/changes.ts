// What a run did to the earlier grades.
import type { Trouble } from '../judge/verdict.ts';
import { findEarlier } from './merge.ts';
import type { Results, Student } from './results.ts';

export interface Changes {
  changed: {
    student: Student;
    before: number | null;
    exercises: { id: string; before: number | null; after: number | null; max: number }[];
  }[];
  /** Students who were not in this run. */
  absent: Student[];
  /** Exercises that were not in this run. */
  skipped: string[];
  /** Earlier grades that stand, because this run found no work or could not grade it. */
  kept: { student: Student; exercises: string[] }[];
  /** Why this run could not grade the work for some of those. */
  faults: { student: Student; troubles: Trouble[] }[];
  /** Exercises that have left the course. */
  retired: string[];
}

export function changesBetween(earlier: Results, { course, runs, students }: Results, graded: Student[]): Changes {
  const latest = runs.length - 1;
  const suites = runs[latest]?.suites ?? {};
  const ids = course.exercises.map(({ id }) => id);
  const skipped = ids.filter((id) => !Object.hasOwn(suites, id));
  const retired = earlier.course.exercises.map(({ id }) => id).filter((id) => !ids.includes(id));
  const changes: Changes = { changed: [], absent: [], skipped, kept: [], faults: [], retired };

  for (const [student, old] of findEarlier(students, earlier.students)) {
    const exercises = student.exercises.flatMap(({ id, score: after, max }) => {
      const before = old.exercises.find((grade) => grade.id === id)?.score;
      return before === undefined || before === after ? [] : { id, before, after, max };
    });
    // A total that grew only because more exercises were graded is no news.
    if (exercises.length > 0 || (old.score !== student.score && old.max === student.max))
      changes.changed.push({ student, before: old.score, exercises });
    if (!student.submitted) continue;
    const kept = student.exercises.filter(({ id, run }) => run !== latest && !skipped.includes(id));
    if (student.lastRun !== latest) changes.absent.push(student);
    else if (kept.length > 0) changes.kept.push({ student, exercises: kept.map(({ id }) => id) });
  }
  for (const [{ exercises }, student] of findEarlier(graded, students)) {
    const isCovered = (id: string): boolean =>
      student.exercises.some((grade) => grade.id === id && grade.run !== latest);
    const troubles = exercises.flatMap(({ id, trouble }) => (trouble && isCovered(id) ? trouble : []));
    if (troubles.length > 0) changes.faults.push({ student, troubles });
  }
  return changes;
}
