import { toValue } from '../../values/to-value.ts';
import { parseArguments } from '../../values/value.ts';
import type { CompiledModule } from '../protocol.ts';
import { Stopped, stopped } from './failure.ts';
import { Modules } from './modules.ts';
import { Realm } from './realm.ts';
import { Stdio } from './stdio.ts';
import { type Budget, RunningStep } from './step.ts';

export interface LoadedFunction {
  realm: Realm;
  /** Absent when the file did not load. */
  solve?: (...args: unknown[]) => unknown;
}

function exit(code: number): never {
  const error = new Stopped(stopped('exit', String(code)));
  RunningStep.current?.fail(error);
  throw error;
}

const neverSettled = (step: RunningStep) => (): void => step.end(stopped('unsettled'));

export async function loadFunction(sources: CompiledModule[], name: string, budget: Budget): Promise<LoadedFunction> {
  const step = new RunningStep(budget);
  const loaded: LoadedFunction = { realm: new Realm(new Stdio(''), exit) };
  const load = async (): Promise<void> => {
    const { exports } = await new Modules(loaded.realm, sources, false).load();
    const solve = exports[name];
    if (step.outcome) return;
    if (typeof solve !== 'function') {
      const names = typeof exports === 'function' ? ['default'] : Object.keys(exports);
      return step.end(stopped('no-export', names.slice(0, 100).join(' ')));
    }
    loaded.solve = solve.bind(exports);
    step.end({ kind: 'returned', value: null });
  };
  load().catch((thrown: unknown) => step.fail(thrown));
  await step.ended(neverSettled(step));
  return step.outcome?.kind === 'returned' ? loaded : { realm: loaded.realm };
}

export async function callFunction({ realm, solve }: LoadedFunction, inputs: string[], budget: Budget): Promise<void> {
  for (const input of solve ? inputs : []) {
    const step = new RunningStep(budget, input);
    // Every item takes at least two characters as JSON.
    const answer = (result: unknown): void =>
      step.end({ kind: 'returned', value: toValue(result, budget.outputLength / 2) });
    step.attempt(() => {
      const result: unknown = Reflect.apply(solve as () => unknown, undefined, parseArguments(input, realm.parseJson));
      if (typeof (result as Partial<Promise<unknown>> | null | undefined)?.then !== 'function') return answer(result);
      Promise.resolve(result)
        .then(answer)
        .catch((thrown: unknown) => step.fail(thrown));
    });
    if (!step.outcome) await step.ended(neverSettled(step));
    if (step.isOverLimit) return;
  }
}
