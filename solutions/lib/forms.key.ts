import { sum } from './sums';

/** Turns each value of a table into a new one, under the same name. */
export function mapValues<From, To>(table: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, convert(value)]));
}

/** Carries the mistakes of an earlier exercise into one that builds on it. */
export function carry<From, To>(mistakes: Record<string, From[]>, convert: (form: From) => To): Record<string, To[]> {
  return mapValues(mistakes, (forms) => forms.map(convert));
}

/**
 * Two mistakes at once: each form alone, then with each of `others` on top. The pair keeps the form's id, so its
 * message must not say that the rest is right. Once that one is mended, the other is named.
 */
export const alsoWith = <Form>(forms: Form[], others: ((form: Form) => Form)[]): Form[] => [
  ...forms,
  ...others.flatMap((other) => forms.map(other)),
];

/** What `reduce` adds up with no initial value: the array's first item stands in for the first term. */
export const unseeded = ([first]: number[], terms: number[]): number => first + sum(terms.slice(1));

export const squares = (values: number[]): number[] => values.map((value) => value ** 2);

export const products = (left: number[], right: number[]): number[] => left.map((value, i) => value * right[i]);

/** What a loop sees when it starts at 1, and when it stops one short. */
export const shortLoops: (<T>(items: T[]) => T[])[] = [(items) => items.slice(1), (items) => items.slice(0, -1)];

/** `^` where a power was meant. */
export const caret = (base: number, exponent = 2): number => base ^ exponent;

export const negated = (values: number[]): number[] => values.map((value) => -value);

/** The part of a table that an exercise needs. */
export const only = <Value>(table: Record<string, Value>, ...ids: string[]): Record<string, Value> =>
  Object.fromEntries(ids.map((id) => [id, table[id]]));
