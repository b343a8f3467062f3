// A file that is loaded once, and then used by each case.
import { toValue } from '../../values/to-value.ts';
import { type Stage, startCall } from '../call.ts';
import type { ModuleEntry, Order } from '../protocol.ts';
import { argumentMaker } from './arguments.ts';
import { SCRIPT_FRAME, Stopped, stopped } from './failure.ts';
import type { LockedBuiltIns } from './locked-built-ins.ts';
import { Modules } from './modules.ts';
import { dataFor } from './provided.ts';
import { Realm } from './realm.ts';
import { enforceRules } from './rules.ts';
import { Stdio } from './stdio.ts';
import { type Budget, RunningStep } from './step.ts';

export interface LoadedModule {
  realm: Realm;
  entry: ModuleEntry;
  stage: Stage;
  /** Absent when the file did not load. */
  exports?: Record<string, unknown>;
}

export function exitModule(code: number): never {
  const error = new Stopped(stopped('exit', String(code)));
  RunningStep.current?.fail(error);
  throw error;
}

export const neverSettled = (step: RunningStep) => (): void => step.end(stopped('unsettled'));

export async function loadModule(order: Order, entry: ModuleEntry): Promise<LoadedModule> {
  const step = new RunningStep(order);
  const realm = new Realm(new Stdio(''), exitModule, dataFor(order));
  const builtIns = !entry.isFunction || order.forbid.length > 0 ? enforceRules(realm, order) : undefined;
  const loaded: LoadedModule = { realm, entry, stage: stageOf(realm, builtIns) };

  const load = async (): Promise<void> => {
    const exports = offeredBy((await new Modules(realm, order.modules ?? [], false).load()).exports, entry);
    const isOffered = (name: string): boolean =>
      entry.isFunction ? typeof exports[name] === 'function' : Object.hasOwn(exports, name);
    if (step.outcome) return;
    if (!entry.exports.every(isOffered)) {
      const names = typeof exports === 'function' ? ['default'] : Object.keys(exports);
      return step.end(stopped('no-export', names.slice(0, 100).join(' ')));
    }
    loaded.exports = exports;
    step.end({ kind: 'returned', value: null });
  };
  load().catch((thrown: unknown) => step.fail(thrown));
  await step.ended(neverSettled(step));
  return step.outcome?.kind === 'returned' ? loaded : { ...loaded, exports: undefined };
}

/** `export default class Queue` offers `Queue` to a script. */
export function offeredBy(exports: Record<string, unknown>, entry: ModuleEntry): Record<string, unknown> {
  if (entry.isFunction) return exports;
  const name = (exports.default as { name?: string } | undefined)?.name;
  if (!name || !entry.exports.includes(name) || Object.hasOwn(exports, name)) return exports;
  return { ...exports, [name]: exports.default };
}

/** A slash with a space on each side is a division. */
const MAY_USE_REGEXP = /\S\/|\/\S|RegExp|\.match|\.search/;

export function stageOf(realm: Realm, builtIns?: LockedBuiltIns): Stage {
  return {
    makers: realm.makers,
    makeArgument: argumentMaker(realm, () => new Realm(new Stdio(''), exitModule)),
    makeScript(code) {
      if (MAY_USE_REGEXP.test(code)) builtIns?.lockRegExps();
      return realm.evaluate(code, SCRIPT_FRAME) as ReturnType<Stage['makeScript']>;
    },
    breakRule: (broke) => (RunningStep.current as RunningStep).breakRule(broke),
  };
}

export async function runCases(
  { entry, stage, exports }: LoadedModule,
  inputs: string[],
  budget: Budget,
): Promise<void> {
  if (!exports) return;
  for (const input of inputs) {
    const step = new RunningStep(budget, input);
    answerCase(step, exports, entry, stage);
    if (!step.outcome) await step.ended(neverSettled(step));
    if (step.isOverLimit) return;
  }
}

export function answerCase(
  step: RunningStep,
  exports: Record<string, unknown>,
  entry: ModuleEntry,
  stage: Stage,
): void {
  step.attempt(() => {
    const { result, checkArguments } = startCall(step.input, exports, entry, stage);
    function answer(settled: unknown): void {
      // Every item takes at least two characters as JSON.
      const value = toValue(settled, step.budget.outputLength / 2);
      checkArguments();
      step.end({ kind: 'returned', value });
    }
    if (typeof (result as Partial<Promise<unknown>> | null | undefined)?.then !== 'function') return answer(result);
    Promise.resolve(result)
      .then(answer)
      .catch((thrown: unknown) => step.fail(thrown));
  });
}
