import { types } from 'node:util';
import { type Collection, fromNumber, odd, type Value } from './value.ts';

const MAX_DEPTH = 32;
/** Things that are neither lists nor records, though `typeof` calls them objects. */
const OPAQUE_TAG = /^\[object (WeakMap|WeakSet|Promise|Error|Generator|Number|String|\w+ Iterator)\]$/;

// Taken now, since students' code can reach both objects.
const { isDate, isMap, isRegExp, isSet } = types;
const tagOf = Object.prototype.toString;

export class TooLarge extends Error {}

/** Copies anything, from any realm, into a `Value`. Throws `TooLarge` past `maxItems` items and characters. */
export function toValue(root: unknown, maxItems = Number.POSITIVE_INFINITY): Value {
  const ancestors: object[] = [];
  let remaining = maxItems;

  function spend(items: number): void {
    remaining -= items;
    if (remaining < 0) throw new TooLarge();
  }

  function copy(value: unknown): Value {
    if (typeof value === 'number') return fromNumber(value);
    if (typeof value === 'string') spend(value.length);
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'bigint') return odd(`${value}n`);
    if (typeof value === 'function') return odd('[Function]');
    if (typeof value !== 'object') return odd(String(value));
    if (ancestors.includes(value)) return odd('[Circular]');
    if (ancestors.length === MAX_DEPTH) return odd('[Too deep]');
    ancestors.push(value);
    try {
      return isList(value) ? copyList(value) : copyObject(value);
    } finally {
      ancestors.pop();
    }
  }

  function copyList(list: ArrayLike<unknown>): Value[] {
    spend(list.length);
    const items = new Array<Value>(list.length);
    for (let index = 0; index < list.length; index++) items[index] = copyMember(list, index);
    return items;
  }

  function copyObject(object: object): Value {
    if (isMap(object) || isSet(object)) return copyCollection(object);
    if (isDate(object)) return odd(`new Date("${new Date(object).toJSON()}")`);
    if (isRegExp(object)) return odd(String(new RegExp(object)));
    const tag = OPAQUE_TAG.exec(tagOf.call(object))?.[1];
    if (tag) return odd(`[${tag}]`);
    const keys = readableKeys(object).filter((key) => key !== '$odd');
    spend(keys.length);
    return Object.fromEntries(keys.map((key) => [key, copyMember(object, key)]));
  }

  function copyCollection(collection: Map<unknown, unknown> | Set<unknown>): Collection {
    const items = isMap(collection)
      ? [...Map.prototype.entries.call(collection)]
      : [...Set.prototype.values.call(collection)];
    return { $odd: isMap(collection) ? 'Map' : 'Set', items: copyList(items) };
  }

  function copyMember(owner: object, key: string | number): Value {
    try {
      return copy((owner as Record<string | number, unknown>)[key]);
    } catch (error) {
      if (error instanceof TooLarge) throw error;
      return odd('[Getter that throws]');
    }
  }

  return copy(root);
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** Own keys and a class's getters: `result.m` reads both. */
function readableKeys(object: object): string[] {
  const keys = Object.getOwnPropertyNames(object);
  let prototype: object | null = Object.getPrototypeOf(object);
  while (prototype && Object.getPrototypeOf(prototype)) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (get) keys.push(key);
    }
    prototype = Object.getPrototypeOf(prototype);
  }
  return keys;
}
