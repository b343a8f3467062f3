// What a sealed process has used. Linux shows that to the grader; elsewhere Node can only measure its own process.
import { existsSync, readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';

export interface Usage {
  processorMs: number;
  memoryBytes: number;
}

/** `/proc` counts in hundredths of a second on every processor that Node runs on. */
const MS_PER_CLOCK_TICK = 10;
const MAX_READING_LENGTH = 100;

export const systemShowsUsage = (): boolean =>
  process.platform === 'linux' && process.env.HANAMARU_SYSTEM_SANDBOX !== 'off' && existsSync('/proc/self/stat');

/** Undefined once the process has ended. */
export function usageFromSystem(pid: number): Usage | undefined {
  try {
    const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/^.*\) /s, '');
    const [user, system] = afterName.split(' ').slice(11);
    const kilobytes = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return { processorMs: (Number(user) + Number(system)) * MS_PER_CLOCK_TICK, memoryBytes: Number(kilobytes) * 1024 };
  } catch {
    return undefined;
  }
}

/**
 * Follows what `worker/meter.ts` writes. Code that has left its realm could add readings, but the true ones keep
 * coming, so a false one shows as time running backwards.
 */
export function followMeter(pipe: Readable, onUsage: (usage: Usage) => void, onForgery: () => void): void {
  let latestMs = 0;
  let partialLine = '';
  pipe.on('error', () => {}).setEncoding('latin1');
  pipe.on('data', (chunk: string) => {
    const lines = (partialLine + chunk).split('\n');
    partialLine = (lines.pop() ?? '').slice(0, MAX_READING_LENGTH);
    for (const line of lines) {
      const [, time, memory] = /^(\d{1,15}) (\d{1,15})$/.exec(line) ?? [];
      if (time === undefined || Number(time) < latestMs) return onForgery();
      latestMs = Number(time);
      onUsage({ processorMs: latestMs, memoryBytes: Number(memory) });
    }
  });
}
