// Runs variants of one exercise's code, each loaded afresh. They decide no verdict, so no rule is enforced on them,
// and one realm serves them all: making one takes ten times as long as a variant.
import { startCall } from '../call.ts';
import type { CompiledModule, ModuleEntry, Order } from '../protocol.ts';
import type { Variant } from '../variant.ts';
import { Modules } from './modules.ts';
import { dataFor } from './provided.ts';
import { Realm } from './realm.ts';
import { Recorder } from './recorder.ts';
import { answerCase, exitModule, neverSettled, offeredBy, stageOf } from './run-module.ts';
import { ProgramHost } from './run-program.ts';
import { Stdio } from './stdio.ts';
import { RunningStep } from './step.ts';

type Run = (step: RunningStep, sources: CompiledModule[], variant: Variant) => Promise<unknown>;

const recorder = new Recorder();
/** As a variable of the file's own, a probe is ten times faster than as a global. */
const PROBES = `var {${Object.keys(recorder.probes)}}=$probes;`;
let count = 0;
let current: { job: number; run: Run; unchanged: CompiledModule[] } | undefined;

/** The engine slows down with each module that has the same text as another. */
const withCode = (module: CompiledModule, code: string): CompiledModule => ({
  ...module,
  code: `${PROBES}${code}\n//${count++}`,
});

export async function runVariants(order: Order, inputs: string[]): Promise<void> {
  const { job, entry, modules = [] } = order;
  if (current?.job !== job) {
    const run = entry.as === 'module' ? moduleRunner(order, entry) : programRunner(order);
    current = {
      job,
      run,
      unchanged: modules.map((module) => (module.isCourse ? module : withCode(module, module.code))),
    };
  }
  for (const input of inputs) {
    const variant: Variant = JSON.parse(input);
    const sources = current.unchanged.map((module, index) => {
      const code = variant.code[index];
      return code === undefined ? module : withCode(module, code);
    });
    const step = new RunningStep({ ...order }, variant.input);
    step.isQuiet = true;
    step.report = () => ({ turns: recorder.turns, notes: variant.isObserved ? recorder.notes() : undefined });
    recorder.reset(variant.fuel);
    await current.run(step, sources, variant);
  }
}

function programRunner(order: Order): Run {
  const host = new ProgramHost(order);
  host.realm.global.$probes = recorder.probes;
  host.onPrint = (text) => recorder.notePrinted(text);
  return (step, sources) => host.run(step, sources);
}

function moduleRunner(order: Order, entry: ModuleEntry): Run {
  const realm = new Realm(new Stdio(''), exitModule, dataFor(order));
  realm.global.$probes = recorder.probes;
  const stage = stageOf(realm);
  let last: Modules | undefined;

  async function warmUp(input: string, exports: Record<string, unknown>): Promise<void> {
    try {
      await startCall(input, exports, entry, stage).result;
    } catch {
      // Only the state that it leaves matters.
    }
  }

  return async (step, sources, variant) => {
    async function answer(): Promise<void> {
      last = new Modules(realm, sources, false, last);
      const exports = offeredBy((await last.load()).exports, entry);
      if (variant.warmUp) await warmUp(variant.warmUp, exports);
      recorder.beginCase();
      answerCase(step, exports, entry, stage);
    }
    answer().catch((thrown: unknown) => step.fail(thrown));
    await step.ended(neverSettled(step));
    realm.timers.cancelAll();
  };
}
