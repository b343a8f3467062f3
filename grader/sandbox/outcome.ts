import * as z from 'zod';
import { brokeSchema, printedSchema, returnedSchema, threwSchema } from '../values/answer.ts';

/** A line of one of the student's files. */
const placeSchema = z.object({ file: z.string(), line: z.int().min(1), column: z.int().min(1).optional() });

const stopReasonSchema = z.enum([
  /** The detail, if any, is the seconds that all cases together were allowed. */
  'time',
  'memory',
  'output',
  'recursion',
  'exit',
  /** A promise was still pending when nothing was left to run. */
  'unsettled',
  'crash',
  'syntax',
  'too-complex',
  /** The detail lists what the file does export. */
  'no-export',
  /** A script called something that the file does not have. The detail is the engine's message. */
  'unusable',
  'refused-call',
  'refused-import',
  'refused-link',
  'missing-import',
  'file-too-large',
]);

/** How loading a file, or one case, ended: with an answer, or stopped. A fact, not a verdict. */
export const outcomeSchema = z.discriminatedUnion('kind', [
  returnedSchema,
  printedSchema,
  threwSchema.extend({ at: placeSchema.optional() }),
  brokeSchema.extend({ at: placeSchema.optional() }),
  z.object({
    kind: z.literal('stopped'),
    reason: stopReasonSchema,
    detail: z.string().optional(),
    at: placeSchema.optional(),
  }),
]);

export type Outcome = z.output<typeof outcomeSchema>;
export type Stop = Extract<Outcome, { kind: 'stopped' }>;
export type StopReason = Stop['reason'];
export type Place = z.output<typeof placeSchema>;

const ENDS_THE_RUN: StopReason[] = ['time', 'memory', 'output', 'crash'];

/** No case is run after one that ends like this. */
export const endsTheRun = (outcome: Outcome): boolean =>
  outcome.kind === 'stopped' && ENDS_THE_RUN.includes(outcome.reason);
