import { group, mean, median } from 'd3-array';
import type { Status } from '../judge/verdict.ts';
import { isFailure } from './failures.ts';
import type { Grade } from './gradebook.ts';
import type { Results, StudentResult } from './results.ts';

export interface Statistics {
  /** Over the students who handed in work and have a score. */
  mean?: number;
  median?: number;
  /** How many those are. */
  scored: number;
  perfect: number;
  /** How many of them fall in each tenth of the maximum. */
  distribution: number[];
  exercises: { id: string; counts: Partial<Record<Status, number>>; students: number; failing: StudentResult[] }[];
  hardCases: { exercise: string; phase: 'visible' | 'hidden'; cases: number[]; failed: number; ran: number }[];
}

const TENTHS = 10;
/** A case is suspect when this share of at least this many students fail it. */
const NEARLY_EVERYONE = { share: 0.8, students: 3 };

export function statisticsOf({ course, students: everyone }: Results): Statistics {
  const students = everyone.filter(({ submitted }) => submitted);
  const scored = students.flatMap(({ score, max }) => (score === null ? [] : { score, share: max ? score / max : 1 }));
  const tenths = group(scored, ({ share }) => Math.min(TENTHS - 1, Math.floor(share * TENTHS + 1e-9)));
  const columns = course.exercises.map(({ id }, column) => ({
    id,
    cells: students.map((student) => ({ student, grade: student.exercises[column] as Grade })),
  }));

  return {
    mean: mean(scored, ({ score }) => score),
    median: median(scored, ({ score }) => score),
    scored: scored.length,
    perfect: scored.filter(({ share }) => share >= 1).length,
    distribution: Array.from({ length: TENTHS }, (_, tenth) => tenths.get(tenth)?.length ?? 0),
    exercises: columns.map(({ id, cells }) => {
      const counts = [...group(cells, ({ grade }) => grade.status)].map(([status, { length }]) => [status, length]);
      const failing = cells.flatMap(({ student, grade }) => (isFailure(grade) ? student : []));
      return { id, counts: Object.fromEntries(counts), students: cells.length, failing };
    }),
    hardCases: columns.flatMap(({ id, cells }) =>
      hardCasesOf(
        id,
        cells.map(({ grade }) => grade),
      ),
    ),
  };
}

function hardCasesOf(exercise: string, grades: Grade[]): Statistics['hardCases'] {
  const ran = grades.filter(({ status, failed }) => status === 'passed' || failed).length;
  if (ran < NEARLY_EVERYONE.students) return [];
  return (['visible', 'hidden'] as const).flatMap((phase) => {
    const failures = group(
      grades.flatMap(({ failed }) => failed?.[phase] ?? []),
      (index) => index,
    );
    const hard = [...failures].filter(([, { length }]) => length >= NEARLY_EVERYONE.share * ran);
    const cases = hard.map(([index]) => index).sort((a, b) => a - b);
    const failed = Math.min(...hard.map(([, { length }]) => length));
    return hard.length > 0 ? { exercise, phase, cases, failed, ran } : [];
  });
}
