// Inputs that differ from a case's in one number: ties, zeros, signs and the reference's own thresholds.
import { isFields, type Value } from '../../values/value.ts';

const NUMERAL = /-?\d+(\.\d+)?/g;
const MAX_PLACES = 4;

function mapNumbers(value: Value, change: (number: number) => number): Value {
  if (typeof value === 'number') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapNumbers(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapNumbers(item, change)]));
}

/** A program's input is a text of numbers. */
const mapInput = (input: Value, change: (number: number) => number): Value =>
  typeof input === 'string'
    ? input.replace(NUMERAL, (numeral) => String(change(Number(numeral))))
    : mapNumbers(input, change);

export function inputsNear(input: Value, thresholds: number[]): Value[] {
  const numbers: number[] = [];
  mapInput(input, (number) => numbers.push(number));
  const places = [...numbers.keys()].filter((place) => place < MAX_PLACES - 1 || place === numbers.length - 1);
  return places.flatMap((place) => {
    const old = numbers[place] as number;
    const others = new Set([0, -old, numbers[place - 1] ?? 0, ...thresholds].filter((other) => other !== old));
    return [...others].map((other) => {
      let seen = 0;
      return mapInput(input, (number) => (seen++ === place ? other : number));
    });
  });
}
