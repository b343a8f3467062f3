// results.json, format 1: a gradebook with its totals. A field may be added, but never changed or made required.
import * as z from 'zod';
import { gradebookSchema, gradeSchema, outputPathSchema, scoreSchema, studentSchema } from './gradebook.ts';

export const FORMAT = 1;

const adjustmentSchema = z.object({
  /** Absent for the total. */
  exercise: z.string().optional(),
  kind: z.enum(['override', 'penalty', 'percent-penalty', 'bonus']),
  amount: z.number(),
  reason: z.string(),
});

/** `score` is after adjustments. Where there are any, `rawScore` is before them. */
const adjustedGradeSchema = gradeSchema.extend({ rawScore: scoreSchema.optional() });

const studentResultSchema = studentSchema.extend({
  score: scoreSchema,
  rawScore: scoreSchema.optional(),
  max: z.number(),
  submitted: z.boolean(),
  /**
   * Keeps apart the ways of having no points. `no-work`: something was handed in, but no file for any exercise.
   * `unfinished`: staff have yet to give some points.
   */
  state: z.enum(['graded', 'ungraded', 'unfinished', 'no-work', 'not-submitted']).default('graded'),
  late: z.boolean().optional(),
  /** Set where the time shows the work to be late. `percent` is the share of the score that it cost. */
  lateness: z.object({ days: z.int(), percent: z.number() }).optional(),
  /** The student's own deadline. */
  due: z.string().optional(),
  adjustments: z.array(adjustmentSchema).optional(),
  /** What staff wrote for the student to see. */
  comments: z.array(z.object({ exercise: z.string().optional(), text: z.string() })).optional(),
  /** The points that staff give. */
  manual: z.array(z.object({ id: z.string(), score: scoreSchema, max: z.number() })).optional(),
  /** In the order of the course's. */
  exercises: z.array(adjustedGradeSchema),
  /** Grades for exercises that no longer count. */
  retired: z.array(adjustedGradeSchema).optional(),
});

export const resultsSchema = gradebookSchema.extend({
  format: z.literal(FORMAT),
  /** The other files that were written with it. */
  files: z.array(outputPathSchema),
  students: z.array(studentResultSchema),
});

export type Adjustment = z.output<typeof adjustmentSchema>;
export type AdjustedGrade = z.output<typeof adjustedGradeSchema>;
export type StudentResult = z.output<typeof studentResultSchema>;
export type State = StudentResult['state'];
export type Results = z.output<typeof resultsSchema>;

export const rawScoreOf = ({ score, rawScore }: Pick<StudentResult, 'score' | 'rawScore'>): number | null =>
  rawScore === undefined ? score : rawScore;

/** Without what is packed, for printing. */
export function readable({ roster, students, ...results }: Results): object {
  return {
    ...results,
    roster: roster && { ...roster, packed: undefined },
    students: students.map((student) => ({
      ...student,
      handIns: student.handIns.map((handIn) => ({ ...handIn, files: undefined })),
      evidence: undefined,
    })),
  };
}
