import type { Order } from '../protocol.ts';
import { retire } from './channel.ts';
import { Stopped, stopped } from './failure.ts';
import { Modules } from './modules.ts';
import { Realm } from './realm.ts';
import { enforceRules } from './rules.ts';
import { Stdio } from './stdio.ts';
import { RunningStep } from './step.ts';

/** Runs one case of a program in a realm of its own, until it exits or has nothing left to do. */
export async function runProgram(order: Order, input: string): Promise<RunningStep> {
  const step = new RunningStep(order, input);
  let output = '';
  let isExiting = false;

  function onOutput(text: string): void {
    if (step.outcome) return;
    output += text;
    if (output.length <= order.outputLength) return;
    step.end(stopped('output'));
    throw new Stopped(stopped('output'));
  }

  function finish(code: number): void {
    if (!isExiting) {
      isExiting = true;
      step.attempt(() => realm.process.emit('exit', code));
    }
    step.end(code === 0 ? { kind: 'printed', text: output } : stopped('exit', String(code)));
  }

  function exit(code: number): never {
    // The first exit was caught by the program itself. Only ending the real process stops it for sure.
    if (step.outcome && !step.isOverLimit) retire();
    finish(code);
    throw new Stopped(stopped('exit', String(code)));
  }

  const realm = new Realm(new Stdio(JSON.parse(input), onOutput), exit, order.data);
  if (order.forbid.length > 0) enforceRules(realm, order);
  step.attempt(
    () => void new Modules(realm, order.modules ?? [], true).load().catch((thrown: unknown) => step.fail(thrown)),
  );
  await step.ended(() => finish(Number(realm.process.exitCode ?? 0)));
  await realm.quiesce();
  return step;
}
