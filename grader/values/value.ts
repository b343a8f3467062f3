/**
 * A JavaScript value as plain JSON data, so that it crosses processes and is stored unchanged.
 * What JSON cannot hold (NaN, undefined, 2n, a function, a cycle) becomes an `Odd` with its description.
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

/** Makes fresh arguments from their JSON text. `parse` decides which realm they belong to. */
export function parseArguments(json: string, parse: JSON['parse'] = JSON.parse): unknown[] {
  return json.includes('"$odd"') ? parse(json, (_key, value: unknown) => numberIn(value) ?? value) : parse(json);
}
