// JavaScript's built-ins, made so that no code can replace one. A script, or the check of a rule, relies on them.
import vm from 'node:vm';

/** One property of a built-in, with the value that every reader gets. */
interface Slot {
  value: unknown;
}

/** The engine reads these itself, and only as plain data. */
const LEFT_OPEN: PropertyKey[] = ['stackTraceLimit', 'prepareStackTrace'];

let globalNames: string[] | undefined;

const isObject = (value: unknown): value is object => Object(value) === value;

export class LockedBuiltIns {
  readonly #slots: Slot[] = [];
  readonly #seen = new Set<object>();
  readonly #getterOf: (slot: Slot) => () => unknown;

  /** `others` are locked along with JavaScript's own. */
  constructor(global: typeof globalThis, others: object[] = []) {
    // The engine inlines only a realm's own functions. With a getter from outside, `Math.abs` is twenty times slower.
    const run = global === globalThis ? vm.runInThisContext : (code: string) => vm.runInContext(code, global);
    this.#getterOf = run('(slot) => () => slot.value');
    globalNames ??= Object.getOwnPropertyNames(vm.runInNewContext('this'));
    const isOwn = (name: string): boolean =>
      !/^(globalThis|console)$/.test(name) && !Object.getOwnPropertyDescriptor(global, name)?.get;
    for (const name of globalNames.filter(isOwn)) this.#lockGlobal(global, name);
    for (const other of others) this.#visit(other);
    // No global leads to the prototypes of iterators.
    const samples = [new global.Array(), new global.Map(), new global.Set(), new global.String()];
    for (const sample of samples) this.#visit(Object.getPrototypeOf(sample[Symbol.iterator]()));
  }

  /** Under every name that it has. */
  replace(original: unknown, replacement: unknown): void {
    for (const slot of this.#slots) if (slot.value === original) slot.value = replacement;
  }

  #visit(value: unknown): void {
    if (!isObject(value) || this.#seen.has(value)) return;
    this.#seen.add(value);
    // A mere method holds nothing worth locking.
    const keys = Reflect.ownKeys(value);
    if (typeof value === 'function' && keys.length <= 2) return;
    for (const key of keys) this.#lock(value, key);
    this.#visit(Object.getPrototypeOf(value));
    // Locking turns an object into a slow dictionary. The engine turns it back when it lists an heir's keys.
    for (const _key in Object.create(value)) break;
  }

  /** A namespace such as `Math` is plain data, which the engine reads ten times faster than an accessor. */
  #lockGlobal(global: typeof globalThis, name: string): void {
    if (typeof Reflect.get(global, name) === 'object') Object.defineProperty(global, name, { writable: false });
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
