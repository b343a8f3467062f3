// The sealed process. It runs what it is sent and reports what happened; it is never told what is right.
import type { Request } from '../protocol.ts';
import { readLine, retire, send } from './channel.ts';
import { callFunction, type LoadedFunction, loadFunction } from './run-function.ts';
import { runProgram } from './run-program.ts';
import { sealHost } from './seal.ts';
import { Step } from './step.ts';

/** Past this share of the memory limit, what one exercise left behind could cost the next its verdict. */
const MEMORY_SHARE_TO_RETIRE = 0.4;

const functions = new Map<number, LoadedFunction>();

async function serve(request: Request, inputs: string[]): Promise<void> {
  const { job, modules = [], exportName } = request;
  if (exportName === undefined) {
    for (const input of inputs) if ((await runProgram(modules, input, request)).isOverLimit) break;
    return;
  }
  const loaded = functions.get(job) ?? (await loadFunction(modules, exportName, request));
  functions.set(job, loaded);
  await callFunction(loaded, inputs, request);
  await loaded.realm.quiesce();
}

async function main(): Promise<never> {
  sealHost();
  Step.listen();
  send({ type: 'ready' });
  for (;;) {
    const request: Request = JSON.parse(readLine());
    await serve(request, Array.from({ length: request.cases }, readLine));
    send({ type: 'done' });
    if (process.memoryUsage.rss() > request.memoryBytes * MEMORY_SHARE_TO_RETIRE) retire();
  }
}

main().catch(() => process.exit(1));
