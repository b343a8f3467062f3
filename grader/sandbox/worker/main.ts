// The sealed process. It runs what it is sent and reports what happened; it is never told what is right.
import type { Order } from '../protocol.ts';
import { holdMessages, readLine, retire, send } from './channel.ts';
import { withMeterIfAllowed } from './meter.ts';
import { receiveFiles } from './provided.ts';
import { lockHost } from './rules.ts';
import { type LoadedModule, loadModule, runCases } from './run-module.ts';
import { ProgramHost } from './run-program.ts';
import { runVariants } from './run-variant.ts';
import { sealHost } from './seal.ts';
import { memoryInUse } from './spending.ts';
import { RunningStep } from './step.ts';

/** Past this share of the memory limit, what one exercise left behind could cost the next its verdict. */
const MEMORY_SHARE_TO_RETIRE = 0.4;

const modules = new Map<number, LoadedModule>();

async function serve(order: Order, inputs: string[]): Promise<void> {
  const { job, entry } = order;
  if (order.isVaried) return runVariants(order, inputs);
  if (order.hasRules) lockHost();
  if (entry.as === 'program') {
    for (const input of inputs) {
      const step = new RunningStep(order, input);
      await new ProgramHost(order).run(step, order.modules ?? []);
      if (step.isOverLimit) break;
    }
    return;
  }
  const loaded = modules.get(job) ?? (await loadModule(order, entry));
  modules.set(job, loaded);
  await runCases(loaded, inputs, order);
  await loaded.realm.quiesce();
}

async function main(): Promise<never> {
  sealHost();
  RunningStep.listen();
  send({ type: 'ready' });
  for (;;) {
    const order: Order = JSON.parse(readLine());
    holdMessages(!order.isWatched);
    receiveFiles(order);
    await serve(order, Array.from({ length: order.cases }, readLine));
    send({ type: 'done' });
    if (memoryInUse() > order.memoryBytes * MEMORY_SHARE_TO_RETIRE) retire();
  }
}

withMeterIfAllowed(() => main().catch(() => process.exit(1)));
