// Values back into JavaScript's own, in any realm.
import { type Code, isCode, isCollection, isOdd, numberIn, type Odd } from './value.ts';

/** What makes values in one realm. */
export interface Makers {
  parse: JSON['parse'];
  Map: MapConstructor;
  Set: SetConstructor;
  Date: DateConstructor;
}

export function makersOf(global: typeof globalThis): Makers {
  return { parse: global.JSON.parse, Map: global.Map, Set: global.Set, Date: global.Date };
}

/** `json` is a `Value`. What cannot be made again, such as a function that was returned, comes back undefined. */
export function parseValue(json: string, makers: Makers, run?: (code: Code) => unknown): unknown {
  function revive(part: unknown): unknown {
    if (typeof part !== 'object' || part === null) return part;
    // Its own key, since a student may have put a getter on the prototype.
    if (Object.hasOwn(part, '$odd') && isOdd(part)) return reviveOdd(part);
    const members = part as Record<string, unknown>;
    for (const key of Object.keys(members)) if (typeof members[key] === 'object') members[key] = revive(members[key]);
    return part;
  }

  function reviveOdd(odd: Odd): unknown {
    if (isCode(odd)) return run?.(odd);
    if (isCollection(odd)) return odd.$odd === 'Set' ? setOf(revive(odd.items)) : mapOf(revive(odd.items));
    if (/^-?\d+n$/.test(odd.$odd)) return BigInt(odd.$odd.slice(0, -1));
    const time = /^new Date\("(.*)"\)$/.exec(odd.$odd)?.[1];
    return time === undefined ? numberIn(odd) : new makers.Date(time);
  }

  // With this realm's own methods, since the other's may have been replaced.
  function setOf(items: unknown): Set<unknown> {
    const set = new makers.Set();
    Array.prototype.forEach.call(items, (item) => Set.prototype.add.call(set, item));
    return set;
  }
  function mapOf(entries: unknown): Map<unknown, unknown> {
    const map = new makers.Map();
    Array.prototype.forEach.call(entries, (entry) => Map.prototype.set.call(map, entry[0], entry[1]));
    return map;
  }

  const parsed: unknown = makers.parse(json);
  return json.includes('"$odd"') ? revive(parsed) : parsed;
}
