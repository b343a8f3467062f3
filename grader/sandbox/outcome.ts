import * as z from 'zod';
import type { Value } from '../values/value.ts';

/** Anything that `JSON.parse` gives is a `Value`, so walking it again would prove nothing. */
export const valueSchema = z.custom<Value>((value) => value !== undefined);

/** A line of one of the student's files. */
const placeSchema = z.object({ file: z.string(), line: z.int().min(1), column: z.int().min(1).optional() });

const stopReasonSchema = z.enum([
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
  'refused-call',
  'refused-import',
  'refused-link',
  'missing-import',
  'file-too-large',
]);

/** How loading a file, or one case, ended. A fact, not a verdict. */
export const outcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('returned'), value: valueSchema }),
  z.object({ kind: z.literal('printed'), text: z.string() }),
  z.object({ kind: z.literal('threw'), message: z.string(), at: placeSchema.optional() }),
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
