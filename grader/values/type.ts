// A TypeScript type as data, and whether a value fits it.
import type { Path } from './paths.ts';
import { type Fields, isCode, isCollection, isFields, isOdd, numberIn, type Value } from './value.ts';

export type Primitive = keyof typeof PRIMITIVES;

export type ValueType =
  | { kind: 'any' }
  /** One of the author's own, such as `Point`. Any value fits, and a record of it counts as having named fields. */
  | { kind: 'opaque' }
  | { kind: 'primitive'; name: Primitive }
  | { kind: 'list'; item: ValueType }
  | { kind: 'tuple'; items: ValueType[] }
  | { kind: 'record'; fields: Record<string, FieldType> }
  | { kind: 'dictionary'; item: ValueType }
  /** The item of a map is the tuple of its key and its value. */
  | { kind: 'Set' | 'Map'; item: ValueType }
  | { kind: 'union'; members: ValueType[] };

export interface FieldType {
  type: ValueType;
  isOptional?: boolean;
}

/** The first part of a value that does not fit: it is not what was `due`, or it is under a key that does not exist. */
export type Misfit = { path: Path } & ({ due: string; found: Value | undefined } | { key: string; known: string[] });

export const ANY: ValueType = { kind: 'any' };
export const OPAQUE: ValueType = { kind: 'opaque' };

const PRIMITIVES = {
  number: (value: Value) => numberIn(value) !== undefined,
  string: (value: Value) => typeof value === 'string',
  boolean: (value: Value) => typeof value === 'boolean',
  null: (value: Value) => value === null,
  undefined: (value: Value) => isOdd(value, 'undefined'),
  bigint: (value: Value) => isOdd(value) && /^-?\d+n$/.test(value.$odd),
  Date: (value: Value) => isOdd(value) && value.$odd.startsWith('new Date('),
  function: (value: Value) => isCode(value) || isOdd(value, '[Function]'),
};

/** With `mayHaveMore`, a record may have further keys, as a student's may. */
export function findMisfit(type: ValueType, value: Value | undefined, mayHaveMore = false): Misfit | undefined {
  const isNot = (due: string): Misfit => ({ path: [], due, found: value });
  function misfitAmong(parts: Iterable<Part>): Misfit | undefined {
    for (const [step, part] of parts) {
      const misfit = findMisfit(typeOfPart(type, step), part, mayHaveMore);
      if (misfit) return { ...misfit, path: [step, ...misfit.path] };
    }
    return undefined;
  }

  if (value === undefined) return isNot(type.kind);
  switch (type.kind) {
    case 'any':
    case 'opaque':
      return undefined;
    case 'primitive':
      return PRIMITIVES[type.name](value) ? undefined : isNot(type.name);
    case 'list':
      return Array.isArray(value) ? misfitAmong(value.entries()) : isNot('array');
    case 'tuple':
      return Array.isArray(value) && value.length === type.items.length
        ? misfitAmong(value.entries())
        : isNot(`[${type.items.map(() => '…').join(', ')}]`);
    case 'Set':
    case 'Map':
      return isCollection(value) && value.$odd === type.kind ? misfitAmong(value.items.entries()) : isNot(type.kind);
    case 'dictionary':
      return isFields(value) ? misfitAmong(Object.entries(value)) : isNot('object');
    case 'record': {
      if (!isFields(value)) return isNot('object');
      const known = Object.keys(type.fields);
      const key = Object.keys(value).find((each) => !known.includes(each));
      if (key !== undefined && !mayHaveMore) return { path: [], key, known };
      const due = known.filter((each) => !isAbsent(value, each) || !mayBeAbsent(type.fields[each] as FieldType));
      const parts = due.map((each): Part => [each, value[each]]);
      return misfitAmong(parts);
    }
    case 'union': {
      const misfits = type.members.map((member) => findMisfit(member, value, mayHaveMore));
      return misfits.includes(undefined) ? undefined : misfits[0];
    }
  }
}

type Part = [step: string | number, value: Value | undefined];

/** To the code that reads a record, a key that holds undefined is one that is not there. */
export const isAbsent = (fields: Fields, key: string): boolean =>
  !Object.hasOwn(fields, key) || isOdd(fields[key], 'undefined');

/** Whether a type is this primitive, or a union with it. */
export const admits = (type: ValueType, name: Primitive): boolean =>
  type.kind === 'union' ? type.members.some((member) => admits(member, name)) : 'name' in type && type.name === name;

const mayBeAbsent = ({ type, isOptional }: FieldType): boolean => isOptional || admits(type, 'undefined');

/** The member of a union that a value belongs to. Any other type is itself. */
export function narrow(type: ValueType, value: Value): ValueType {
  if (type.kind !== 'union') return type;
  return narrow(type.members.find((member) => !findMisfit(member, value)) ?? ANY, value);
}

export function typeOfPart(whole: ValueType, step: string | number): ValueType {
  if ('item' in whole) return whole.item;
  if (whole.kind === 'tuple') return whole.items[Number(step)] ?? ANY;
  if (whole.kind === 'record') return whole.fields[step]?.type ?? ANY;
  return whole.kind === 'opaque' ? OPAQUE : ANY;
}
