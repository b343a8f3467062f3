// One run at a time in a folder of grades, so that neither loses the other's work.
import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { problem } from '../base/problem.ts';
import { gradebookMessages } from './messages.ts';

const LOCK = '.hanamaru-lock';
/** A lock that nobody has touched for this long was left by a run that was killed. */
const STALE_MS = 10_000;
const RETRY_MS = 200;

/** `use` must call `confirm` before it writes: a computer that slept may have lost the lock meanwhile. */
export async function withLock<Result>(
  dir: string,
  onWait: () => void,
  use: (confirm: () => void) => Promise<Result>,
): Promise<Result> {
  let isLost = false;
  const onCompromised = (): void => {
    isLost = true;
  };
  const options = { lockfilePath: join(dir, LOCK), stale: STALE_MS, update: 1000, realpath: false, onCompromised };

  let made: string | undefined;
  let release: (() => Promise<void>) | undefined;
  for (let tries = 0; !release; tries++) {
    if (tries === 1) onWait();
    if (tries > 0) await sleep(RETRY_MS);
    made = mkdirSync(dir, { recursive: true }) ?? made;
    release = await lock(dir, options).catch((error: NodeJS.ErrnoException) => {
      // The folder is gone again when the run that made it was refused.
      if (error.code === 'ELOCKED' || error.code === 'ENOENT') return undefined;
      throw error;
    });
  }
  try {
    return await use(() => {
      if (isLost) throw problem(gradebookMessages, (m) => m.lostLock(dir));
    });
  } finally {
    if (!isLost) await release();
    if (made) removeIfEmpty(dir, made);
  }
}

/** A run that was refused leaves no folder behind. */
function removeIfEmpty(dir: string, top: string): void {
  try {
    rmdirSync(dir);
    if (dir !== top) removeIfEmpty(dirname(dir), top);
  } catch {
    // It holds grades.
  }
}
