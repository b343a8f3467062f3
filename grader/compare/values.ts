import type { Path } from '../values/paths.ts';
import { isFields, isOdd, type Value } from '../values/value.ts';
import { allowedError, isClose, type Tolerance } from './tolerance.ts';

export type ValueDifference =
  | { kind: 'number'; path: Path; expected: number; got: number; allowed: number }
  | { kind: 'value'; path: Path; expected: Value; got: Value }
  | { kind: 'length'; path: Path; expected: number; got: number }
  | { kind: 'missing-key'; path: Path };

/** The first place where `got` is not an acceptable `expected`, if there is one. */
export function compareValues(expected: Value, got: Value, tolerance: Tolerance): ValueDifference | undefined {
  if (typeof expected === 'number' && typeof got === 'number') {
    if (isClose(expected, got, tolerance)) return undefined;
    return { kind: 'number', path: [], expected, got, allowed: allowedError(expected, tolerance) };
  }
  if (Array.isArray(expected) && Array.isArray(got)) {
    if (expected.length !== got.length) return { kind: 'length', path: [], expected: expected.length, got: got.length };
    for (let index = 0; index < expected.length; index++) {
      const difference = compareValues(expected[index] as Value, got[index] as Value, tolerance);
      if (difference) return under(index, difference);
    }
    return undefined;
  }
  if (isFields(expected) && isFields(got)) {
    for (const [key, item] of Object.entries(expected)) {
      if (!Object.hasOwn(got, key)) return { kind: 'missing-key', path: [key] };
      const difference = compareValues(item, got[key] as Value, tolerance);
      if (difference) return under(key, difference);
    }
    return undefined;
  }
  const same = isOdd(expected) ? isOdd(got, expected.$odd) : expected === got;
  return same ? undefined : { kind: 'value', path: [], expected, got };
}

function under(step: string | number, difference: ValueDifference): ValueDifference {
  return { ...difference, path: [step, ...difference.path] };
}
