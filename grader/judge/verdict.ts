// What grading gives, as it is stored in results.json. It holds codes and numbers, never sentences.
import * as z from 'zod';
import type { Exercise } from '../course/exercise.ts';
import { textSchema } from '../course/words.ts';
import type { Diagnosis } from '../diagnose/cause.ts';
import { lineSchema, type Remark, traceSchema } from '../diagnose/remark.ts';
import { outcomeSchema } from '../sandbox/outcome.ts';
import { troubleOf, troubleSchema } from '../submission/trouble.ts';
import { valueSchema } from '../values/answer.ts';
import type { Difference } from '../values/compare.ts';

const tagged = <Shape>(tag: string) => z.custom<Shape>((value) => typeof Object(value)[tag] === 'string');
const point = z.tuple([z.number(), z.number()]);

/** A picture of one case, for any renderer. A `given` line is part of the input. */
const plotSchema = z.object({
  points: z.array(point),
  lines: z.array(z.object({ role: z.enum(['given', 'right', 'yours']), points: z.array(point) })),
});

/** A failed case. Long lists and texts in it are abridged; `difference` was found on the whole values. */
const failureSchema = z.object({
  /** Its position among the visible cases, or among the hidden ones, from 0. */
  index: z.int(),
  name: textSchema.optional(),
  input: valueSchema,
  expected: outcomeSchema,
  got: outcomeSchema,
  difference: tagged<Difference>('kind'),
  prints: z.string().optional(),
  plot: plotSchema.optional(),
});

const tallySchema = z.object({
  total: z.int(),
  passed: z.int(),
  /** The positions of the cases that ran and failed. Any others that did not pass were never reached. */
  failed: z.array(z.int()),
  /** The easiest of them, easiest first. */
  failures: z.array(failureSchema),
  /** Those of the cases that failed. */
  topics: z.array(textSchema).optional(),
});

export const STATUSES = ['passed', 'failed', 'error', 'timeout', 'missing', 'ungraded'] as const;

/** One student's result for one exercise. */
export const verdictSchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  score: z.number().nullable(),
  max: z.number(),
  diagnosis: tagged<Diagnosis>('id').optional(),
  /** The line to look at. */
  at: lineSchema.optional(),
  /** What was found in the code. The first that has a line has `at`. */
  remarks: z.array(tagged<Remark>('id')).optional(),
  /** On the first visible failure, where nothing else is certain. */
  trace: traceSchema.optional(),
  /** Without a diagnosis: the fields of the answer that are right on every visible case. */
  rightFields: z.array(z.string()).optional(),
  /** A digest, equal for two students who give the same wrong answers to the visible cases. */
  wrongAnswers: z.string().optional(),
  /** The file that was graded. With the status `missing`, it is an untouched starter. */
  file: z.string().optional(),
  /** Further candidates for this exercise, which were not graded. */
  otherFiles: z.array(z.string()).optional(),
  /** The files that it imports. */
  imports: z.array(z.string()).optional(),
  trouble: troubleSchema.optional(),
  /** Why the file did not load. */
  loadFailure: outcomeSchema.optional(),
  loadPrints: z.string().optional(),
  /** What code that passes printed on the first case. */
  prints: z.string().optional(),
  visible: tallySchema.optional(),
  hidden: tallySchema.optional(),
  /** Set when the score is that of a second run, on the reference's version of these exercises. */
  withReference: z.object({ exercises: z.array(z.string()), passed: z.int(), total: z.int() }).optional(),
});

export const judgementSchema = z.object({
  exercises: z.array(verdictSchema),
  /** The text of the files that were run, by path. */
  sources: z.record(z.string(), z.string()),
});

export type Plot = z.output<typeof plotSchema>;
export type Failure = z.output<typeof failureSchema>;
export type Tally = z.output<typeof tallySchema>;
export type Status = (typeof STATUSES)[number];
export type Verdict = z.output<typeof verdictSchema>;
/** The verdicts on one submission. */
export type Judgement = z.output<typeof judgementSchema>;
export type Sources = Judgement['sources'];

export const blankVerdict = ({ id, points }: Exercise): Verdict => ({
  id,
  status: 'ungraded',
  score: null,
  max: points,
});

export function ungraded(verdict: Verdict, error: unknown, path?: string): Verdict {
  return { ...verdict, status: 'ungraded', score: null, trouble: troubleOf(error, path) };
}

/** With only the easiest visible failure and the easiest hidden one. */
export function abridged(verdict: Verdict): Verdict {
  const first = (tally: Tally | undefined): Tally | undefined =>
    tally && { ...tally, failures: tally.failures.slice(0, 1) };
  return { ...verdict, visible: first(verdict.visible), hidden: first(verdict.hidden) };
}
