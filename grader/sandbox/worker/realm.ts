import vm from 'node:vm';
import { type Makers, makersOf } from '../../values/from-value.ts';
import type { Data } from '../protocol.ts';
import { addNodeGlobals } from './globals.ts';
import { createProcess, type StudentProcess } from './process.ts';
import { lazily } from './stand-in.ts';
import type { Stdio } from './stdio.ts';
import { RunningStep } from './step.ts';
import { createTimers, type Timers } from './timers.ts';

type Global = typeof globalThis & Record<string, unknown>;

/**
 * A fresh set of JavaScript globals for one exercise, or for one case of a program.
 * Whatever code does to `Math` or `Array.prototype` here, no other exercise sees it.
 */
export class Realm {
  readonly global = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
  }) as Global;
  /** Taken before any student code can replace it. */
  readonly makers: Makers = makersOf(this.global);
  readonly timers: Timers = createTimers();
  readonly argv = ['node'];
  #process: StudentProcess | undefined;

  constructor(
    readonly stdio: Stdio,
    private readonly exit: (code: number) => never,
    /** The files that its code may read. */
    readonly data: Data = {},
  ) {
    const { global } = this;
    global.Math.random = RunningStep.random;
    addNodeGlobals(global, this.timers);
    Object.defineProperties(global, {
      console: lazily('console', () => stdio.createConsole()),
      process: lazily('process', () => this.process),
    });
    Object.assign(global, this.timers.callbacks, {
      global,
      structuredClone: (value: unknown) => adopt(structuredClone(value), global),
      ...codeFromStrings(global),
    });
  }

  get process(): StudentProcess {
    this.#process ??= createProcess(this.stdio, this.exit, this.argv);
    return this.#process;
  }

  /** The value of an author's expression, in strict mode. */
  evaluate(code: string, filename: string): unknown {
    return vm.runInContext(`'use strict';${code}`, this.global, { filename });
  }

  /** Lets pending promises run out and cancels the timers, so that none of this realm's code runs in another's time. */
  async quiesce(): Promise<void> {
    this.timers.cancelAll();
    await new Promise((resolve) => setImmediate(resolve));
    this.timers.cancelAll();
  }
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
  const members = membersOf(value);
  const ownClass = global[value.constructor.name] as ObjectConstructor | undefined;
  Object.setPrototypeOf(value, (ownClass ?? global.Object).prototype);
  for (const member of members) adopt(member, global);
  return value;
}

function membersOf(value: object): unknown[] {
  if (value instanceof Map || value instanceof Set) return [...value.entries()].flat();
  return ArrayBuffer.isView(value) ? [] : Object.values(value);
}
