import { EventEmitter } from 'node:events';
import vm from 'node:vm';
import { refusing } from './failure.ts';
import type { Stdio } from './stdio.ts';
import { createTimers, type Timers } from './timers.ts';

type Global = typeof globalThis & Record<string, unknown>;

/** These could block the process, or run code during a later exercise. */
const WITHHELD = ['SharedArrayBuffer', 'FinalizationRegistry'];
const REFUSED_PROCESS_CALLS = ['kill', 'abort', 'chdir', 'binding', 'dlopen', 'getBuiltinModule'];

export interface StudentProcess extends EventEmitter {
  exitCode?: number;
  argv: string[];
}

/**
 * A fresh set of JavaScript globals for one exercise, or for one case of a program.
 * Whatever code does to `Math` or `Array.prototype` here, no other exercise sees it.
 */
export class Realm {
  readonly global = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
  }) as Global;
  /** Taken before any student code can replace it. */
  readonly parseJson: JSON['parse'] = this.global.JSON.parse;
  readonly timers: Timers = createTimers();
  readonly process: StudentProcess;

  constructor(
    readonly stdio: Stdio,
    exit: (code: number) => never,
  ) {
    const { global } = this;
    this.process = createProcess(stdio, exit);
    for (const name of WITHHELD) delete global[name];
    Object.assign(global, this.timers.callbacks, {
      global,
      console: stdio.createConsole(),
      process: this.process,
      performance: { now: () => performance.now() },
      structuredClone: (value: unknown) => adopt(structuredClone(value), global),
      fetch: refusing('fetch'),
      queueMicrotask,
      Buffer,
      TextEncoder,
      TextDecoder,
      URL,
      ...codeFromStrings(global),
    });
  }

  /** Lets pending promises run out and cancels the timers, so that none of this realm's code runs in another's time. */
  async quiesce(): Promise<void> {
    this.timers.cancelAll();
    await new Promise((resolve) => setImmediate(resolve));
    this.timers.cancelAll();
  }
}

function createProcess(stdio: Stdio, exit: (code: number) => never): StudentProcess {
  const { platform, version, versions, hrtime, nextTick, memoryUsage, cpuUsage, uptime } = process;
  const student: StudentProcess = Object.assign(new EventEmitter(), {
    ...{ platform, version, versions: { node: versions.node }, hrtime, nextTick, memoryUsage, cpuUsage, uptime },
    argv: ['node'],
    env: {},
    cwd: () => '/',
    emitWarning(): void {},
    exit: (code?: number): never => exit(Number(code ?? student.exitCode ?? 0)),
  });
  for (const name of REFUSED_PROCESS_CALLS) Reflect.set(student, name, refusing(`process.${name}`));
  return Object.defineProperties(student, {
    stdin: { get: () => stdio.stdin },
    stdout: { get: () => stdio.writable(1) },
    stderr: { get: () => stdio.writable(2) },
  });
}

/**
 * `eval` and `Function` by way of `vm`. The engine's own are switched off, because code that they make can
 * borrow its caller's `import()`, and the caller can be Node itself.
 */
function codeFromStrings(global: Global): Pick<Global, 'eval' | 'Function'> {
  const evaluate = (code: unknown): unknown => (typeof code === 'string' ? vm.runInContext(code, global) : code);
  const make = (parts: unknown[]) =>
    evaluate(`(function anonymous(${parts.slice(0, -1).join()}\n) {\n${parts.at(-1) ?? ''}\n})`) as object;
  return {
    eval: evaluate,
    Function: new Proxy(global.Function, {
      apply: (_target, _this, parts) => make(parts),
      construct: (_target, parts) => make(parts),
    }),
  };
}

/** Moves a structured clone into the student's realm, so that `instanceof` and `deepStrictEqual` hold. */
function adopt(value: unknown, global: Global): unknown {
  if (!(value instanceof Object)) return value;
  const members =
    value instanceof Map || value instanceof Set
      ? [...value.entries()].flat()
      : ArrayBuffer.isView(value)
        ? []
        : Object.values(value);
  Object.setPrototypeOf(
    value,
    (global[value.constructor.name] as ObjectConstructor | undefined)?.prototype ?? global.Object.prototype,
  );
  for (const member of members) adopt(member, global);
  return value;
}
