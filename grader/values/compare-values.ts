import type { Path } from './paths.ts';
import { allowedError, type GapTest, type Tolerance } from './tolerance.ts';
import { narrow, typeOfPart, type ValueType } from './type.ts';
import { type Fields, isFields, isOdd, type Value } from './value.ts';

export type ValueDifference =
  | { kind: 'number'; path: Path; expected: number; got: number; allowed: number }
  | { kind: 'value'; path: Path; expected: Value; got: Value }
  | { kind: 'length'; path: Path; expected: number; got: number }
  | { kind: 'missing-key' | 'extra-key'; path: Path };

type Found = ValueDifference | undefined;

/** Makes the search for the first place where `got` is not an acceptable `expected`. */
export function valueComparer(
  tolerance: Tolerance,
  accepts: GapTest,
): (expected: Value, got: Value, type: ValueType) => Found {
  function compare(expected: Value, got: Value, type: ValueType): Found {
    if (typeof expected === 'number' && typeof got === 'number') {
      const allowed = allowedError(expected, tolerance);
      return accepts(Math.abs(got - expected), allowed)
        ? undefined
        : { kind: 'number', path: [], expected, got, allowed };
    }
    if (Array.isArray(expected) && Array.isArray(got)) return compareLists(expected, got, narrow(type, expected));
    if (isFields(expected) && isFields(got)) return compareFields(expected, got, narrow(type, expected));
    const isSame = isOdd(expected) ? isOdd(got, expected.$odd) : expected === got;
    return isSame ? undefined : { kind: 'value', path: [], expected, got };
  }

  function compareLists(expected: Value[], got: Value[], type: ValueType): Found {
    if (expected.length !== got.length) return { kind: 'length', path: [], expected: expected.length, got: got.length };
    for (let index = 0; index < expected.length; index++) {
      const difference = compare(expected[index] as Value, got[index] as Value, typeOfPart(type, index));
      if (difference) return under(index, difference);
    }
    return undefined;
  }

  function compareFields(expected: Fields, got: Fields, type: ValueType): Found {
    for (const [key, item] of Object.entries(expected)) {
      if (!Object.hasOwn(got, key)) return { kind: 'missing-key', path: [key] };
      const difference = compare(item, got[key] as Value, typeOfPart(type, key));
      if (difference) return under(key, difference);
    }
    const extra = Object.keys(got).find((key) => !Object.hasOwn(expected, key) && isPartOfAnswer(key, got, type));
    return extra === undefined ? undefined : { kind: 'extra-key', path: [extra] };
  }

  return compare;
}

/** Beside named fields, a student may keep more of their own. Anywhere else, which keys exist is what was asked. */
function isPartOfAnswer(key: string, got: Fields, type: ValueType): boolean {
  if (type.kind === 'opaque') return false;
  if (type.kind !== 'record') return true;
  return Object.hasOwn(type.fields, key) && !isOdd(got[key], 'undefined');
}

function under(step: string | number, difference: ValueDifference): ValueDifference {
  return { ...difference, path: [step, ...difference.path] };
}
