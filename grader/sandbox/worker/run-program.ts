import type { CompiledModule, Order } from '../protocol.ts';
import { retire } from './channel.ts';
import { Stopped, stopped } from './failure.ts';
import { Modules } from './modules.ts';
import { dataFor } from './provided.ts';
import { Realm } from './realm.ts';
import { enforceRules } from './rules.ts';
import { Stdio } from './stdio.ts';
import type { RunningStep } from './step.ts';

/** A realm that runs a program until it exits or has nothing left to do. Each case that is graded has one of its own. */
export class ProgramHost {
  readonly realm: Realm;
  onPrint: ((text: string) => void) | undefined;
  #run!: { step: RunningStep; output: string; isExiting: boolean };
  #modules: Modules | undefined;

  constructor(private readonly order: Order) {
    const stdio = new Stdio('', (text) => this.#print(text));
    this.realm = new Realm(stdio, (code) => this.#exit(code), dataFor(order));
    if (order.forbid.length > 0) enforceRules(this.realm, order);
  }

  async run(step: RunningStep, sources: CompiledModule[]): Promise<void> {
    const { realm } = this;
    this.#run = { step, output: '', isExiting: false };
    realm.stdio.restart(JSON.parse(step.input));
    Object.assign(realm.process.removeAllListeners(), { exitCode: undefined });
    step.attempt(() => {
      this.#modules = new Modules(realm, sources, true, this.#modules);
      this.#modules.load().catch((thrown: unknown) => step.fail(thrown));
    });
    await step.ended(() => this.#finish(Number(realm.process.exitCode ?? 0)));
    await realm.quiesce();
  }

  #print(text: string): void {
    const run = this.#run;
    if (run.step.outcome) return;
    run.output += text;
    this.onPrint?.(text);
    if (run.output.length <= this.order.outputLength) return;
    run.step.end(stopped('output'));
    throw new Stopped(stopped('output'));
  }

  #finish(code: number): void {
    const run = this.#run;
    if (!run.isExiting) {
      run.isExiting = true;
      run.step.attempt(() => this.realm.process.emit('exit', code));
    }
    run.step.end(code === 0 ? { kind: 'printed', text: run.output } : stopped('exit', String(code)));
  }

  #exit(code: number): never {
    const { step } = this.#run;
    // The first exit was caught by the program itself. Only ending the real process stops it for sure.
    if (step.outcome && !step.isOverLimit) retire();
    this.#finish(code);
    throw new Stopped(stopped('exit', String(code)));
  }
}
