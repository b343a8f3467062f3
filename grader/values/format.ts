import { isCollection, isFields, isOdd, type Value } from './value.ts';

/** Twelve digits hide the noise of binary fractions, such as 0.30000000000000004. */
export const USUAL_DIGITS = 12;

export function formatNumber(number: number, digits = USUAL_DIGITS): string {
  return String(Number.isSafeInteger(number) ? number : Number(number.toPrecision(digits)));
}

/** A value as a student would write it in code. */
export function formatValue(value: Value, digits = USUAL_DIGITS): string {
  if (typeof value === 'number') return formatNumber(value, digits);
  if (Array.isArray(value)) return `[${value.map((item) => formatValue(item, digits)).join(', ')}]`;
  if (isCollection(value)) return `new ${value.$odd}(${formatValue(value.items, digits)})`;
  if (!isFields(value)) return isOdd(value) ? (value as { $odd: string }).$odd : JSON.stringify(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${formatValue(item, digits)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Code that gives the value. */
export function sourceOf(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(sourceOf).join()}]`;
  if (isCollection(value)) return `new ${value.$odd}(${sourceOf(value.items)})`;
  if (!isFields(value)) return formatValue(value, 17).replace(/^\[.*|^Symbol.*/s, 'undefined');
  return `{${Object.entries(value).map(([key, item]) => `[${JSON.stringify(key)}]:${sourceOf(item)}`)}}`;
}
