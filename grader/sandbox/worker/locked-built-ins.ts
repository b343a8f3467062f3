// JavaScript's built-ins, made so that no code can replace one. A script, or the check of a rule, relies on them.
import vm from 'node:vm';

/** One property of a built-in, with the value that every reader gets. */
interface Slot {
  value: unknown;
}

interface Choices {
  /** Locked along with JavaScript's own. */
  others?: object[];
  /** Whether code must be able to add methods to arrays, at the price of slower ones. */
  areArraysExtended?: boolean;
}

/** The engine reads these itself, and only as plain data. */
const LEFT_OPEN: PropertyKey[] = ['stackTraceLimit', 'prepareStackTrace'];

/**
 * Redefine one of these on arrays or regular expressions, and the engine leaves its fast paths for good: `map` takes
 * five times as long. Freezing their owner does not count as redefining.
 */
const WATCHED_BY_ENGINE: PropertyKey[] = ['constructor', 'next', Symbol.iterator, Symbol.species];

let globalNames: string[] | undefined;

const isObject = (value: unknown): value is object => Object(value) === value;
const iteratorsOf = (sample: Iterable<unknown>): object => Object.getPrototypeOf(sample[Symbol.iterator]());

export class LockedBuiltIns {
  readonly #slots: Slot[] = [];
  readonly #seen = new Set<object>();
  readonly #toFreeze: object[];
  readonly #getterOf: (slot: Slot) => () => unknown;
  /** Regular expressions as they were, until they are locked. */
  #openRegExps: [object, PropertyDescriptorMap][];

  constructor(global: typeof globalThis, { others = [], areArraysExtended = false }: Choices) {
    // The engine inlines only a realm's own functions.
    const run = global === globalThis ? vm.runInThisContext : (code: string) => vm.runInContext(code, global);
    this.#getterOf = run('(slot) => () => slot.value');

    const regExps = [global.RegExp, global.RegExp.prototype];
    const arrays = [global.Array, global.Array.prototype, iteratorsOf(new global.Array())];
    this.#toFreeze = areArraysExtended ? regExps : [...regExps, ...arrays];
    this.#openRegExps = regExps.map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)]);
    for (const owner of regExps) this.#seen.add(owner);

    globalNames ??= Object.getOwnPropertyNames(vm.runInNewContext('this'));
    const isOwn = (name: string): boolean =>
      !/^(globalThis|console)$/.test(name) && !Object.getOwnPropertyDescriptor(global, name)?.get;
    for (const name of globalNames.filter(isOwn)) this.#lockGlobal(global, name);
    for (const other of others) this.#visit(other);
    // No global leads to the prototypes of iterators.
    const samples = [new global.Array(), new global.Map(), new global.Set(), new global.String()];
    for (const sample of samples) this.#visit(iteratorsOf(sample));
  }

  /** Any lock makes regular expressions ten times slower, so they get theirs only when something relies on them. */
  lockRegExps(): void {
    const open = this.#openRegExps;
    this.#openRegExps = [];
    for (const [owner, descriptors] of open) {
      for (const key of Reflect.ownKeys(descriptors)) restore(owner, key, descriptors[key] as PropertyDescriptor);
      this.#seen.delete(owner);
    }
    for (const [owner] of open) this.#visit(owner);
  }

  /** Under every name that it has. */
  replace(original: unknown, replacement: unknown): void {
    this.lockRegExps();
    for (const slot of this.#slots) if (slot.value === original) slot.value = replacement;
  }

  #visit(value: unknown): void {
    if (!isObject(value) || this.#seen.has(value)) return;
    this.#seen.add(value);
    // A mere method holds nothing worth locking.
    const keys = Reflect.ownKeys(value);
    if (typeof value === 'function' && keys.length <= 2) return;
    const isFrozen = this.#toFreeze.includes(value);
    for (const key of keys) if (!isFrozen || !WATCHED_BY_ENGINE.includes(key)) this.#lock(value, key);
    if (isFrozen) Object.freeze(value);
    this.#visit(Object.getPrototypeOf(value));
    // Locking turns an object into a slow dictionary. The engine turns it back when it lists an heir's keys.
    for (const _key in Object.create(value)) break;
  }

  /** `Math` stays plain data, which the engine reads ten times faster than an accessor. */
  #lockGlobal(global: typeof globalThis, name: string): void {
    if (name === 'Math') Object.defineProperty(global, name, { writable: false });
    this.#lock(global, name);
  }

  /**
   * An assignment is ignored rather than refused, so that an answer with a polyfill still runs. It is an accessor and
   * not frozen data, so that `counts.constructor = 1` and `this.name = 'MyError'` still make a property of their own.
   */
  #lock(owner: object, key: PropertyKey): void {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    if (!descriptor) return;
    const { value, writable, configurable } = descriptor;
    if (configurable && writable && !LEFT_OPEN.includes(key))
      Object.defineProperty(owner, key, this.#accessorFor(owner, key, value));
    else if (configurable) Object.defineProperty(owner, key, { configurable: false });
    this.#visit(value);
  }

  #accessorFor(owner: object, key: PropertyKey, value: unknown): PropertyDescriptor {
    const slot: Slot = { value };
    this.#slots.push(slot);
    function set(this: unknown, own: unknown): void {
      if (this === owner || !isObject(this)) return;
      Object.defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
    }
    return { get: this.#getterOf(slot), set, configurable: false };
  }
}

function restore(owner: object, key: PropertyKey, original: PropertyDescriptor): void {
  const now = Object.getOwnPropertyDescriptor(owner, key);
  if (now?.value !== original.value || now?.get !== original.get) Object.defineProperty(owner, key, original);
}
