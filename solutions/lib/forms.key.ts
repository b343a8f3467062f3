/** Turns each value of a table into a new one, under the same name. */
export function mapValues<From, To>(table: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, convert(value)]));
}

/** Carries the mistakes of an earlier exercise into one that builds on it. */
export function carry<From, To>(mistakes: Record<string, From[]>, convert: (form: From) => To): Record<string, To[]> {
  return mapValues(mistakes, (forms) => forms.map(convert));
}

/** What a loop sees when it starts at 1, and when it stops one short. */
export const shortLoops: (<T>(items: T[]) => T[])[] = [(items) => items.slice(1), (items) => items.slice(0, -1)];

/** `^` where a power was meant. */
export const caret = (base: number, exponent = 2): number => base ^ exponent;

export const negated = (values: number[]): number[] => values.map((value) => -value);
