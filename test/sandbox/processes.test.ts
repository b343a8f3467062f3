// These find the sealed process through /proc, so they run on Linux alone.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { startHanamaru } from '../support/cli.ts';
import { meanAfter, toyCourse } from '../support/toy-course.ts';

function statOf(pid) {
  try {
    const [state, parent, ...rest] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    const isWorker = readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(`${process.execPath}\0--`);
    return state === 'Z' ? undefined : { pid: Number(pid), parent: Number(parent), ticks: Number(rest[9]), isWorker };
  } catch {
    return undefined;
  }
}

function descendantsOf(pid, all = readdirSync('/proc').map(statOf)) {
  return all.filter((each) => each?.parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** Starts a check, and waits until the student's code is at work. */
async function busyCheck(source, env = {}) {
  const { dir } = toyCourse({ 'exercises/course.yaml': 'limits: { seconds: 3 }', 'work/ex01.ts': source });
  const run = startHanamaru(['check', 'ex01', '--json'], { cwd: dir, env });
  const findBusy = () => descendantsOf(run.child.pid).find(({ isWorker, ticks }) => isWorker && ticks > 25);
  return { ...run, worker: await vi.waitUntil(findBusy, { timeout: 60_000, interval: 10 }) };
}

describe.runIf(process.platform === 'linux')('the sealed process', () => {
  test.concurrent.each([
    ['SIGINT', {}],
    ['SIGKILL', {}],
    ['SIGKILL', { HANAMARU_SYSTEM_SANDBOX: 'off' }],
  ])('ends, in an endless loop too, when the grader gets %s (%o)', async (signal, env) => {
    const { child } = await busyCheck(meanAfter('for (;;);'), env);
    const family = descendantsOf(child.pid);
    child.kill(signal);
    await vi.waitFor(() => expect(family.filter(({ pid }) => statOf(pid))).toEqual([]), { timeout: 30_000 });
  });

  const SLOW_ONCE = `const used = () => process.cpuUsage().user + process.cpuUsage().system; while (used() < 1e6) for (let i = 0; i < 1e6; i++); ${meanAfter('')}`;

  test.concurrent.each([
    ['gets no processor time for longer than the limit', 'SIGSTOP'],
    ['is killed by the system', 'SIGKILL'],
  ])('costs a right answer nothing when it %s', async (_name, signal) => {
    const { worker, finished } = await busyCheck(SLOW_ONCE);
    process.kill(worker.pid, signal);
    expect(JSON.parse((await finished).stdout).exercises[0].status).toBe('passed');
  });
});
