// results.json, format 1. Later releases must open it, so a field may be added but never changed or made required.
import * as z from 'zod';
import { textSchema } from '../course/words.ts';
import { STATUSES, verdictSchema } from '../judge/verdict.ts';

export const FORMAT = 1;

/** What the output folder holds. */
export const OUTPUT = {
  results: 'results.json',
  grades: 'grades.csv',
  upload: 'upload.csv',
  report: 'report.html',
  feedback: 'feedback',
  adjustments: 'adjustments.csv',
  trial: 'trial',
} as const;

const score = z.number().nullable();
const outputPath = z.string().regex(/^(feedback\/)?[^/\\]+\.(csv|html)$/);

/** One call of `grade`, with what it takes to reproduce it. */
const runSchema = z.object({
  at: z.string(),
  path: z.string(),
  layout: z.string(),
  hanamaru: z.string(),
  node: z.string(),
  platform: z.string(),
  layers: z.array(z.string()),
  /** For each exercise graded, a digest of its cases, answers, limits and points. */
  suites: z.record(z.string(), z.string()),
  /** What was in the download and was graded as nobody's work. */
  leftOut: z.array(z.object({ path: z.string(), reason: z.enum(['no-owner', 'unsafe', 'earlier-attempt']) })),
});

/** One student's result for one exercise, without the failed cases, which are in the evidence. */
const gradeSchema = verdictSchema
  .pick({
    id: true,
    status: true,
    score: true,
    max: true,
    diagnosis: true,
    file: true,
    otherFiles: true,
    trouble: true,
  })
  .extend({
    /** The score before adjustments, if any apply. */
    rawScore: score.optional(),
    /** A position in `runs`. Absent when no run has seen this student's work on this exercise. */
    run: z.int().optional(),
    /** The positions of the cases that failed. */
    failed: z.object({ visible: z.array(z.int()), hidden: z.array(z.int()) }).optional(),
    /** The different scores that this one replaced, oldest first. */
    replaced: z.array(z.object({ run: z.int().optional(), status: z.enum(STATUSES), score })).optional(),
  });

const adjustmentSchema = z.object({
  /** Absent for the total. */
  exercise: z.string().optional(),
  kind: z.enum(['override', 'penalty', 'percent-penalty']),
  amount: z.number(),
  reason: z.string(),
});

const studentSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  /** What else the download or the roster calls this student. */
  aliases: z.array(z.string()).optional(),
  score,
  rawScore: score.optional(),
  max: z.number(),
  submitted: z.boolean(),
  /** Keeps apart the ways of having no points. `no-work`: something was handed in, but no file for any exercise. */
  state: z.enum(['graded', 'ungraded', 'no-work', 'not-submitted']).optional(),
  /** The last run that found work of this student's. */
  lastRun: z.int().optional(),
  late: z.boolean().optional(),
  /** Set when the last roster did not have this student. */
  notOnRoster: z.boolean().optional(),
  /** The student's page, which keeps its name from run to run. */
  feedback: outputPath.optional(),
  /** Where the student's folder leads, if it is a link. */
  link: z.string().optional(),
  /** Files that were handed in, but were neither graded nor imported. */
  unusedFiles: z.array(z.string()).optional(),
  adjustments: z.array(adjustmentSchema).optional(),
  exercises: z.array(gradeSchema),
  /** Grades for exercises that have left the course. They do not count. */
  retired: z.array(gradeSchema).optional(),
  /** By run: the failed cases and the code, as gzipped JSON in base64. No score depends on it. */
  evidence: z.record(z.string(), z.string()).optional(),
});

export const resultsSchema = z.object({
  format: z.literal(FORMAT),
  /** Set for a run over the course's own code, which a later run may replace. */
  trial: z.boolean().optional(),
  course: z.object({
    title: textSchema.optional(),
    path: z.string(),
    /** Those graded so far, in course order. */
    exercises: z.array(
      z.object({ id: z.string(), title: textSchema, function: z.string().optional(), max: z.number() }),
    ),
  }),
  runs: z.array(runSchema).min(1),
  /** The other files that `grade` wrote here, which are the only ones that it will replace. */
  files: z.array(outputPath),
  students: z.array(studentSchema),
});

export type Run = z.output<typeof runSchema>;
export type LeftOut = Run['leftOut'][number];
export type Grade = z.output<typeof gradeSchema>;
export type Adjustment = z.output<typeof adjustmentSchema>;
export type Student = z.output<typeof studentSchema>;
export type State = NonNullable<Student['state']>;
export type Results = z.output<typeof resultsSchema>;

/** Who a student is, before any grading. */
export type Person = Pick<Student, 'id' | 'name' | 'aliases'>;
