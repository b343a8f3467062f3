// Where the system does not show the grader what a process uses, the process's first thread does.
import { writeSync } from 'node:fs';

const METER_PIPE = 3;
const READING_MS = 100;
/** Those of the process's flags that hold for one thread only. The permission to start threads is not passed on. */
const THREAD_FLAG = /^--((experimental-)?permission|allow-fs-read|experimental-vm|no-warnings)/;
/** As deep as `--stack-size` makes the first thread's. */
const STACK_MB = 4;

/**
 * Runs `serve`. In a process that may start a thread, the script starts over in a second one that may not, and this
 * one only measures. So no loop can hold up the readings, and no student's code runs with the extra permission.
 */
export function withMeterIfAllowed(serve: () => void): void {
  if (!process.permission.has('worker')) serve();
  else measureSecondThread();
}

function measureSecondThread(): void {
  const { Worker, isMainThread } = require('node:worker_threads') as typeof import('node:worker_threads');
  if (!isMainThread) throw new Error('the second thread has too many permissions');
  const execArgv = process.execArgv.filter((flag) => THREAD_FLAG.test(flag));
  // Its streams are left unread: reading them would call on the ones that `sealHost` replaces.
  const options = { execArgv, env: {}, stdout: true, stderr: true, resourceLimits: { stackSizeMb: STACK_MB } };
  // An error in it, such as a full heap, is thrown here and ends the process.
  new Worker(__filename, options).on('exit', process.exit);
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    writeSync(METER_PIPE, `${Math.floor((user + system) / 1000)} ${process.memoryUsage.rss()}\n`);
  }, READING_MS);
}
