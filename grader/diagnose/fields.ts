// Records are split into their fields, so that "only `db` has the wrong sign" can be seen.
import { leavesOf, valueAt } from '../values/paths.ts';
import { isFields, numberIn, type Value } from '../values/value.ts';
import type { Comparison } from './likeness.ts';

/** One field of the answer across all cases, or the whole answer when `name` is empty. */
export interface Field {
  name: string;
  comparisons: Comparison<Value>[];
  /** Every number in it. Undefined unless the student's values have the form of the right ones. */
  numbers: Comparison<number>[] | undefined;
}

export function splitIntoFields(comparisons: Comparison<Value>[]): Field[] {
  const first = comparisons[0]?.expected;
  const names = isFields(first) ? Object.keys(first) : [];
  const hasAll = (value: Value): boolean => isFields(value) && names.every((name) => Object.hasOwn(value, name));
  const splits = names.length > 0 && comparisons.every(({ expected, got }) => hasAll(expected) && hasAll(got));
  if (!splits) return [fieldOf('', comparisons)];
  return names.map((name) => {
    const member = (value: Value): Value => valueAt(value, [name]) as Value;
    const members = comparisons.map(({ asked, expected, got }) => ({
      asked,
      expected: member(expected),
      got: member(got),
    }));
    return fieldOf(name, members);
  });
}

function fieldOf(name: string, comparisons: Comparison<Value>[]): Field {
  return { name, comparisons, numbers: numbersOf(comparisons) };
}

function numbersOf(comparisons: Comparison<Value>[]): Field['numbers'] {
  const numbers: Comparison<number>[] = [];
  for (const { asked, expected, got } of comparisons) {
    if (Array.isArray(expected) && !(Array.isArray(got) && got.length === expected.length)) return undefined;
    for (const { path, value } of leavesOf(expected)) {
      const counterpart = valueAt(got, path);
      const due = numberIn(value);
      const given = numberIn(counterpart);
      if (due !== undefined && given !== undefined) numbers.push({ asked, expected: due, got: given });
      else if (value !== counterpart) return undefined;
    }
  }
  return numbers;
}
