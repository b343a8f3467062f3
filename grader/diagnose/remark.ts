// What a teaching assistant would write in the margin. `pinpoint/` finds these, and `report/` words them.
import * as z from 'zod';
import { valueSchema } from '../values/answer.ts';
import type { Value } from '../values/value.ts';

export const lineSchema = z.object({ file: z.string(), line: z.int().min(1) });
export type Line = z.output<typeof lineSchema>;

/** The kind of small change that makes the code pass. The change itself is never stored. */
export type Slip =
  | 'loop-start'
  | 'loop-end'
  | 'loop-step'
  | 'index'
  | 'condition'
  | 'start-value'
  | 'operator'
  | 'update'
  | 'sign'
  | 'number'
  | 'variable'
  | 'swapped'
  | 'brackets'
  | 'extra-part'
  | 'missing-part'
  | 'other-function'
  | 'text'
  | 'needs-number'
  | 'needs-copy'
  | 'list-order'
  | 'missing-return'
  | 'result-unused'
  | 'extra-line'
  | 'belongs-outside'
  | 'belongs-inside'
  | 'line-order'
  | 'loop-exit'
  | 'branches'
  | 'missing-update'
  | 'never-reset'
  | 'used-again'
  | 'uses-new-value';

/** Code that does not mean what it seems to. `name` is the part of it that is concerned. */
export type Trap =
  | 'assigns-in-condition'
  | 'compares-only'
  | 'sign-after-equals'
  | 'return-line-break'
  | 'return-in-for-each'
  | 'callback-returns-nothing'
  | 'compared-with-nan'
  | 'bare-alternative'
  | 'chained-comparison'
  | 'lists-compared'
  | 'list-as-condition'
  | 'zero-is-false'
  | 'in-list'
  | 'in-collection'
  | 'for-in'
  | 'missing-braces'
  | 'empty-body'
  | 'sorts-in-place'
  | 'sorts-as-text'
  | 'shared-rows'
  | 'list-as-argument'
  | 'caret-power'
  | 'comment-division'
  | 'error-not-thrown'
  | 'and-or-choice'
  | 'comma-pair'
  | 'indexed-map'
  | 'replaces-parameter'
  | 'hides-name'
  | 'changes-argument'
  | 'kept-state';

/** A piece of the student's code, with the value that it had. */
export interface Shown {
  code: string;
  value: Value;
}

export type Trait = 'length' | 'width' | 'value' | 'magnitude' | 'repeats' | 'negatives' | 'fractions' | 'unsorted';

/** The type checker's errors that tell of wrong behaviour, and not only of loose types. */
export const TYPE_ERRORS = [2322, 2339, 2345, 2362, 2363, 2365, 2367, 2551, 2554, 2774, 2872, 2873] as const;
export type TypeErrorCode = (typeof TYPE_ERRORS)[number];

type None = Record<never, never>;

/** Each remark's details, by its id. */
export interface Details extends Record<Slip, { isOneOfSeveral?: true }>, Record<Trap, { name: string }> {
  'no-such-item': { item: string; list: string; length: number; index: Value };
  'no-such-property': { owner: string; name: string; has: string[] };
  'no-value-yet': { name: string };
  'missing-argument': { callee: string; name: string };
  'gives-nothing': { callee: string };
  'branch-taken': { gives: Value; because: Shown[] };
  'bad-arithmetic': { gives: Shown; from: Shown[] };
  'not-numbers': { gives: Shown; from: Shown };
  'bad-call': { callee: string; given: Shown[] };
  'still-looping': { frozen: Shown[] };
  'prints-it': { text: string };
  'only-line': { field: string; secondLine?: number };
  'still-calling': { name: string };
  'wrong-form': None;
  'thrown-away': { code: string };
  'not-called': { name: string };
  'compared-with-nothing': { name: string };
  'throw-message': None;
  'static-field': { name: string };
  'prints-more': { text: string };
  'never-used': { name: string };
  'never-called': { name: string };
  'never-changed': { name: string };
  'input-unread': None;
  /** In every failing case the argument `name` has more of the trait than `limit`, or less. */
  'fails-when': { name: string; trait: Trait; side: 'above' | 'below'; limit: number };
  'nearly-right': None;
  'type-error': { code: TypeErrorCode; names: string[] };
  python: { python: string; instead: string };
  'code-fence': None;
  'never-closed': { bracket: string; openedAt: number };
  'missing-times': { code: string };
  'default-import': { name: string };
  'not-exported': { name: string; file: string; has: string[] };
}

export type Remark = { [Id in keyof Details]: { id: Id; at?: Line } & Details[Id] }[keyof Details];

/** The student's variables on one case. */
export const traceSchema = z.object({
  loops: z.array(
    z.object({
      at: lineSchema,
      names: z.array(z.string()),
      /** Before the first turn, and then as each of the first few turns ended. Null where there is no value. */
      rows: z.array(z.array(z.object({ value: valueSchema }).nullable())),
      hasMoreTurns: z.boolean(),
    }),
  ),
  /** Those outside any loop, as they ended. */
  variables: z.array(z.object({ name: z.string(), value: valueSchema })),
});

export type Trace = z.output<typeof traceSchema>;
