// What a file in `causes/` exports, and the pieces that such files share.
import type { Catalogue } from '../base/language.ts';
import type { Value } from '../values/value.ts';
import type { Clues } from './clues.ts';
import type { Field } from './fields.ts';
import { type Comparison, isWrong } from './likeness.ts';

/** A cause as results store it: its id and its details. An authored one is a known mistake, worded in the spec. */
export interface Diagnosis {
  id: string;
  authored?: true;
  /** It speaks of what is measured from the answer. */
  ofMeasure?: true;
  [detail: string]: unknown;
}

export interface Wording<Details> {
  /** A few words, for lists. */
  label: string;
  /** `fn` is the name that the exercise asks the student to export. */
  explain(details: Details, fn: string): string;
  /** Where it usually comes from. It follows the explanation, unless the line has been found. */
  guess?: string;
}

type Finding<Details> = Details | false | undefined;

/** A cause that the grader can find in any course. */
export interface Cause<Details extends object = object> extends Catalogue<Wording<Details>> {
  id: string;
  /** The details, if this cause explains every visible case. They are stored, so they hold no sentences. */
  find(clues: Clues): Finding<Details>;
}

/** `field` lists the parts of the answer that are concerned. It is empty for all of it. */
export interface InField {
  field: string;
}

/** A cause counts only when it holds, with the same details, for every field that is wrong. */
export function inWrongFields<Details extends object>(
  { fields, wrongFields }: Clues,
  find: (field: Field) => Finding<Details>,
): Finding<Details & InField> {
  const [first, ...others] = wrongFields.map(find);
  if (!first || others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return undefined;
  const field = wrongFields.length === fields.length ? '' : wrongFields.map(({ name }) => name).join(', ');
  return { field, ...first };
}

/** The same, for a cause that shows in the form of a returned value. `find` is given the wrong values, then all. */
export function inReturned<Details extends object>(
  clues: Clues,
  find: (wrong: Comparison<Value>[], all: Comparison<Value>[]) => Finding<Details>,
): Finding<Details & InField> {
  if (clues.returned.length === 0) return undefined;
  return inWrongFields(clues, ({ comparisons }) => find(comparisons.filter(isWrong), comparisons));
}

/** For a cause that has no details of its own. */
export const when = (holds: boolean): Finding<object> => holds && {};

export const your = (field: string): string => (field ? `Your value of ${field}` : 'Your answer');
export const answerOf = (field: string): string => (field ? `${field} の値` : '答え');
