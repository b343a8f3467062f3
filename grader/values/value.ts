/**
 * A JavaScript value as plain JSON data, so that it crosses processes and is stored unchanged.
 * What JSON cannot hold (NaN, undefined, 2n, a date, a function, a cycle) becomes an `Odd`, which describes it.
 */
export type Value = number | string | boolean | null | Value[] | Fields;
export type Fields = { [key: string]: Value };
export type Odd = { $odd: string };

export const odd = (description: string): Odd => ({ $odd: description });

export function isOdd(value: unknown, description?: string): value is Odd {
  const found = (value as Partial<Odd> | null | undefined)?.$odd;
  return typeof found === 'string' && (description === undefined || found === description);
}

export function isFields(value: Value | undefined): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isOdd(value);
}

const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'];

/** The number that a value holds, finite or not. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return isOdd(value) && NOT_FINITE.includes(value.$odd) ? Number(value.$odd) : undefined;
}

export const fromNumber = (number: number): Value => (Number.isFinite(number) ? number : odd(String(number)));

/** A `Set`, or a `Map`, whose items are `[key, value]`. */
export type Collection = { $odd: 'Set' | 'Map'; items: Value[] };

export const isCollection = (value: unknown): value is Collection =>
  isOdd(value) && Array.isArray((value as Partial<Collection>).items);

/** A function that an author wrote as text. With a `budget`, only so many calls of it are allowed. */
export type Code = { $odd: string; isCode: true; budget?: { name: string; calls: number } };

export const codeOf = (source: string): Code => ({ $odd: source, isCode: true });

export const isCode = (value: unknown): value is Code => isOdd(value) && (value as Partial<Code>).isCode === true;
