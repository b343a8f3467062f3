import * as z from 'zod';
import type { Value } from './value.ts';

/** Anything that `JSON.parse` gives is a `Value`, so walking it again would prove nothing. */
export const valueSchema = z.custom<Value>((value) => value !== undefined);

export const returnedSchema = z.object({
  kind: z.literal('returned'),
  /** What is compared. */
  value: valueSchema,
  /** What the code returned, where `value` is its measure. */
  measuredFrom: valueSchema.optional(),
  /** Why it has no measure, where it should have one. Empty for a value of the wrong type. */
  unmeasurable: z.string().optional(),
});
export const printedSchema = z.object({ kind: z.literal('printed'), text: z.string() });
export const threwSchema = z.object({
  kind: z.literal('threw'),
  message: z.string().default(''),
  /** In an expected throw: what the message must contain. */
  mustSay: z.string().optional(),
});
/** A rule of method was broken. `name` is the function's or the argument's. */
export const brokeSchema = z.object({
  kind: z.literal('broke'),
  rule: z.enum(['forbid', 'maxCalls', 'unchanged']),
  name: z.string(),
  /** The calls that were allowed, or what the argument became. */
  detail: valueSchema.optional(),
});

export const answerSchema = z.discriminatedUnion('kind', [returnedSchema, printedSchema, threwSchema, brokeSchema]);

/** How a case ended, when it ran into no limit: with a value, with printed text, with a throw, or at a rule. */
export type Answer = z.output<typeof answerSchema>;
export type Returned = z.output<typeof returnedSchema>;
export type Broke = z.output<typeof brokeSchema>;

/** The value as it was returned, the printed text, the error's message, or the rule. */
export function contentOf(answer: Answer): Value {
  if (answer.kind === 'returned') return answer.measuredFrom === undefined ? answer.value : answer.measuredFrom;
  if (answer.kind === 'broke') return `${answer.rule}: ${answer.name}`;
  return answer.kind === 'printed' ? answer.text : answer.message;
}
