import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Waits for the grader's end of the pipe to close, then kills the processes named in the last line. */
const SCRIPT = 'while read -r line; do alive=$line; done; [ -z "$alive" ] || kill -9 $alive';

const alive = new Set<number>();
let pipe: Socket | undefined;

/**
 * Makes sure that a process ends with the grader, even when the grader is killed and the process is in an
 * endless loop. Returns the call that takes it off the list. On Windows, Node's job object already does this.
 */
export function endWithGrader(pid: number): () => void {
  if (process.platform === 'win32') return () => {};
  pipe ??= startReaper();
  const announce = (): void => void pipe?.write(`${[...alive].join(' ')}\n`);
  alive.add(pid);
  announce();
  return () => {
    alive.delete(pid);
    announce();
  };
}

function startReaper(): Socket {
  const reaper = spawn('/bin/sh', ['-c', SCRIPT], {
    detached: true,
    env: {},
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Grading is right without a reaper, so its failure is no reason to stop.
  reaper.on('error', () => {}).unref();
  return (reaper.stdin as Socket).on('error', () => {}).unref();
}
