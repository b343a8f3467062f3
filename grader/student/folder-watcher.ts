import { readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../submission/tree.ts';

const POLL_MS = 300;
/** Long enough for an editor to finish emptying and rewriting a file. */
const SETTLE_MS = 8;

/** Differs whenever a file in the folder does. Editors' swap and backup files do not count. */
function snapshot(folder: string): string {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isClutter(name) && !/[~#]$/.test(name))
      .map((entry) => {
        const path = join(folder, entry.name);
        const stats = statSync(path, { throwIfNoEntry: false });
        return entry.isDirectory()
          ? snapshot(path)
          : `${path} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs} ${stats?.mtimeMs}\n`;
      })
      .join('');
  } catch {
    return '';
  }
}

/**
 * Watches the folder, not its files, so that saving by rename is seen. Change events only make it look sooner:
 * mounted folders send none, so it also polls. Returns a call that takes the folder as it is for known.
 */
export function watchFolder(folder: string, onChange: () => void): () => void {
  let known = snapshot(folder);
  function look(): void {
    const now = snapshot(folder);
    if (now === known) return;
    known = now;
    onChange();
  }

  setInterval(look, POLL_MS);
  const settle = setTimeout(look, SETTLE_MS);
  try {
    watch(folder, () => settle.refresh()).on('error', () => {});
  } catch {
    // Polling alone will do.
  }
  return () => {
    known = snapshot(folder);
  };
}
