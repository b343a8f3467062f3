import * as z from 'zod';
import type { Value } from './value.ts';

/** Anything that `JSON.parse` gives is a `Value`, so walking it again would prove nothing. */
export const valueSchema = z.custom<Value>((value) => value !== undefined);

export const returnedSchema = z.object({ kind: z.literal('returned'), value: valueSchema });
export const printedSchema = z.object({ kind: z.literal('printed'), text: z.string() });
export const threwSchema = z.object({ kind: z.literal('threw'), message: z.string().default('') });

export const answerSchema = z.discriminatedUnion('kind', [returnedSchema, printedSchema, threwSchema]);

/** How a case ended, when it ended by itself: with a value, with printed text, or with a throw. */
export type Answer = z.output<typeof answerSchema>;

/** The value, the printed text or the error's message. */
export function contentOf(answer: Answer): Value {
  if (answer.kind === 'returned') return answer.value;
  return answer.kind === 'printed' ? answer.text : answer.message;
}
