import { cutShort } from './abridge.ts';
import { formatValue } from './format.ts';
import { pairUp } from './pair-up.ts';
import type { Path } from './paths.ts';
import { allowedError, type GapTest, isWithin, type Tolerance } from './tolerance.ts';
import { isAbsent, narrow, typeOfPart, type ValueType } from './type.ts';
import { type Collection, type Fields, isCollection, isFields, isOdd, type Value } from './value.ts';

export type ValueDifference =
  | { kind: 'number'; path: Path; expected: number; got: number; allowed: number }
  | { kind: 'value'; path: Path; expected: Value; got: Value }
  | { kind: 'length'; path: Path; expected: number; got: number }
  | { kind: 'missing-key' | 'extra-key'; path: Path }
  /** An item of a set, or a key of a map. */
  | { kind: 'missing-item' | 'extra-item'; path: Path; item: Value };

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
    if (isCollection(expected) && isCollection(got) && expected.$odd === got.$odd)
      return compareCollections(expected, got, typeOfPart(narrow(type, expected), 0));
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
      if (isAbsent(expected, key) && isAbsent(got, key)) continue;
      if (!Object.hasOwn(got, key)) return { kind: 'missing-key', path: [key] };
      const difference = compare(item, got[key] as Value, typeOfPart(type, key));
      if (difference) return under(key, difference);
    }
    const extra = Object.keys(got).find((key) => !Object.hasOwn(expected, key) && isPartOfAnswer(key, got, type));
    return extra === undefined ? undefined : { kind: 'extra-key', path: [extra] };
  }

  /** In any order. A map's entries are paired by their keys. */
  function compareCollections(expected: Collection, got: Collection, itemType: ValueType): Found {
    const isMap = expected.$odd === 'Map';
    const keysOf = ({ items }: Collection): Value[] => (isMap ? items.map((entry) => partOf(entry, 0)) : items);
    const [due, given] = [keysOf(expected), keysOf(got)];
    const keyType = isMap ? typeOfPart(itemType, 0) : itemType;
    const strictly = valueComparer(tolerance, isWithin);
    const partners = pairUp(due, given, (a, b) => !strictly(a, b, keyType));

    for (const [index, item] of due.entries()) {
      const partner = partners[index];
      if (partner === undefined || compare(item, given[partner] as Value, keyType))
        return { kind: 'missing-item', path: [], item };
      if (!isMap) continue;
      const [ours, theirs] = [expected.items[index], got.items[partner]];
      const difference = compare(partOf(ours, 1), partOf(theirs, 1), typeOfPart(itemType, 1));
      if (difference) return under(`get(${cutShort(formatValue(item), 80)})`, difference);
    }
    const paired = new Set(partners);
    const extra = given.find((_, index) => !paired.has(index));
    return extra === undefined ? undefined : { kind: 'extra-item', path: [], item: extra };
  }

  return compare;
}

const partOf = (entry: Value | undefined, index: number): Value =>
  Array.isArray(entry) ? (entry[index] ?? null) : null;

/** Beside named fields, a student may keep more of their own. Anywhere else, which keys exist is what was asked. */
function isPartOfAnswer(key: string, got: Fields, type: ValueType): boolean {
  if (type.kind === 'opaque') return false;
  if (type.kind === 'dictionary') return true;
  return !isAbsent(got, key) && (type.kind !== 'record' || Object.hasOwn(type.fields, key));
}

function under(step: string | number, difference: ValueDifference): ValueDifference {
  return { ...difference, path: [step, ...difference.path] };
}
