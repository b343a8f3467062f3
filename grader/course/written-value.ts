// What an author wrote under `args` or `expect`, as the value that its type says is meant. YAML has no sets, say.
import type { Path } from '../values/paths.ts';
import { toValue } from '../values/to-value.ts';
import { ANY, findMisfit, type Primitive, typeOfPart, type ValueType } from '../values/type.ts';
import { codeOf, type Value } from '../values/value.ts';
import { checkFunction } from './code.ts';
import { flaw, misfitFlaw, type Reject } from './flaws.ts';

/** A whole number in a spec, with more digits than a `number` keeps. */
export class LongNumber {
  constructor(readonly digits: string) {}
}

const isRecord = (data: unknown): data is object =>
  typeof data === 'object' && data !== null && Object.getPrototypeOf(data) === Object.prototype;

/** Rejects a value that does not fit its type. */
export function readValue(written: unknown, whole: ValueType, path: Path, reject: Reject): Value {
  function read(data: unknown, type: ValueType): Value {
    if (typeof data === 'function') throw reject(flaw(path, (m) => m.functionAsText));
    if (type.kind === 'union') return readAsOneOf(data, type.members);
    if (type.kind === 'primitive' && type.name === 'function' && typeof data === 'string') {
      checkFunction(data, 'x => x * x - 2', path, reject);
      return codeOf(data.trim());
    }
    if (type.kind === 'primitive') return toValue(primitiveMeant(data, type.name));
    const items = type.kind === 'Set' || type.kind === 'Map' ? itemsOf(data, type) : undefined;
    if (items) return { $odd: type.kind, items: items.map((item) => read(item, typeOfPart(type, 0))) };
    if (Array.isArray(data)) return Array.from(data, (item, index) => read(item, typeOfPart(type, index)));
    if (!isRecord(data)) return toValue(primitiveMeant(data, 'number'));
    return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, read(item, typeOfPart(type, key))]));
  }

  /** As it stands if it fits so, since null is then not undefined, nor 2 a bigint. */
  function readAsOneOf(data: unknown, members: ValueType[]): Value {
    const plain = read(data, ANY);
    const fits = (value: Value): boolean => members.some((member) => !findMisfit(member, value));
    if (fits(plain) && !(data instanceof LongNumber)) return plain;
    return members.map((member) => read(data, member)).find(fits) ?? plain;
  }

  const value = read(written, whole);
  const misfit = findMisfit(whole, value);
  if (misfit) throw reject(misfitFlaw(path, misfit));
  return value;
}

function primitiveMeant(data: unknown, name: Primitive): unknown {
  const digits =
    data instanceof LongNumber
      ? data.digits
      : typeof data === 'string' || Number.isSafeInteger(data)
        ? String(data)
        : '';
  if (name === 'bigint' && /^-?\d+n?$/.test(digits)) return BigInt(digits.replace('n', ''));
  if (name === 'Date' && typeof data === 'string') return dateMeant(data) ?? data;
  if (name === 'undefined' && data === null) return undefined;
  return data instanceof LongNumber ? Number(digits) : data;
}

/** A time with no zone is in UTC, so that a case is the same on every computer. */
function dateMeant(text: string): Date | undefined {
  const date = new Date(/\d[T ]\d[\d:.]*$/.test(text) ? `${text}Z` : text);
  return /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(date.getTime()) ? date : undefined;
}

/** A map is written as a list of pairs, or as a record, whose keys are text whatever they mean. */
function itemsOf(data: unknown, type: ValueType): unknown[] | undefined {
  if (Array.isArray(data) || (type.kind === 'Set' ? data instanceof Set : data instanceof Map))
    return [...(data as unknown[])];
  if (type.kind === 'Set' || !isRecord(data)) return undefined;
  const keyType = typeOfPart(typeOfPart(type, 0), 0);
  const meant = (key: string): unknown =>
    [key, Number(key), key === 'true'].find((each) => !Number.isNaN(each) && !findMisfit(keyType, toValue(each))) ??
    key;
  return Object.entries(data).map(([key, value]) => [meant(key), value]);
}
