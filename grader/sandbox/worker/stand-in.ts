// Students' code is given stand-ins for Node's objects. Whatever a stand-in does not offer, it refuses by name.
import { Stopped, stopped } from './failure.ts';

export function refuse(name: string): never {
  throw new Stopped(stopped('refused-call', name));
}

/** Can be mentioned and tested for, but not called or constructed. The same goes for each of its members. */
export function refusing(name: string): () => never {
  function refused(): never {
    return refuse(name);
  }
  return new Proxy(refused, {
    get: (target, key) =>
      typeof key === 'symbol' || key in target || key === 'then'
        ? Reflect.get(target, key)
        : refusing(`${name}.${key}`),
  });
}

/** A property whose value is made when it is first read, and which can be assigned like any other. */
export function lazily(key: string, make: () => unknown): PropertyDescriptor {
  function set(this: object, value: unknown): void {
    Object.defineProperty(this, key, { value, writable: true, configurable: true, enumerable: true });
  }
  function get(this: object): unknown {
    const value = make();
    set.call(this, value);
    return value;
  }
  return { get, set, configurable: true, enumerable: true };
}

/** A property for each key: the real one if it is `shared`, and otherwise a refusal. */
export function sharedOrRefused(real: object, prefix: string, keys: string[], shared: string[]): PropertyDescriptorMap {
  const make = (key: string): unknown => (shared.includes(key) ? Reflect.get(real, key) : refusing(prefix + key));
  return Object.fromEntries(keys.map((key) => [key, lazily(key, () => make(key))]));
}

/** Inherited ones too. */
function keysOf(object: object): string[] {
  const keys: string[] = [];
  for (const key in object) keys.push(key);
  return keys;
}

/** A program has a new stand-in for each case. */
const membersByName = new Map<string, PropertyDescriptorMap>();

/** An object of Node's with only its `shared` members, and those in `own`. */
export function standIn<Own extends object>(name: string, real: object, shared: string[], own: Own): Own {
  const members = membersByName.get(name) ?? sharedOrRefused(real, `${name}.`, keysOf(real), shared);
  membersByName.set(name, members);
  return Object.assign(Object.defineProperties({}, members), own);
}
