// Archives read as folders. None is ever unpacked onto the disk.
import { SUBMISSION_LIMITS } from './limits.ts';
import { type Entry, type File, folderOf, isClutter } from './tree.ts';

const EXTENSION = /\.(zip|tar|tgz|tar\.\w+|7z|rar|gz|bz2|xz|zst|lzh|cab)$/i;

export const isArchiveName = (name: string): boolean => EXTENSION.test(name);
export const isArchive = (entry: Entry): entry is File => entry.kind === 'file' && isArchiveName(entry.name);
export const withoutArchiveExtension = (name: string): string => name.replace(EXTENSION, '');

/** Builds a tree from the `/`-separated paths that an archive lists. */
export class ArchiveTree {
  readonly entries: Entry[] = [];
  readonly #folders = new Map<string, Entry[]>();

  /** `make` is called only for a file that is wanted. Without it, the path is a folder's. */
  add(path: string, make?: (name: string) => Entry): void {
    const steps = path.split('/').filter((step) => step !== '' && step !== '.');
    const leavesAt = /^(\/|[a-z]:\/)/i.test(path) ? 0 : steps.indexOf('..');
    const clutterAt = steps.findIndex(isClutter);
    const isTooDeep = steps.length > 2 * SUBMISSION_LIMITS.folderDepth && clutterAt < 0;

    if (isTooDeep) this.entries.push({ kind: 'unsafe', name: path });
    else if (leavesAt >= 0)
      this.#entriesAt(steps.slice(0, leavesAt)).push({ kind: 'unsafe', name: steps.slice(leavesAt).join('/') });
    else if (clutterAt >= 0) this.#entriesAt(steps.slice(0, clutterAt));
    else if (make) this.#entriesAt(steps.slice(0, -1)).push(make(steps.at(-1) ?? path));
    else this.#entriesAt(steps);
  }

  /** Makes the folder if it is new. */
  #entriesAt(steps: string[]): Entry[] {
    const last = steps.at(-1);
    if (last === undefined) return this.entries;
    const known = this.#folders.get(steps.join('/'));
    if (known) return known;
    const entries: Entry[] = [];
    this.#folders.set(steps.join('/'), entries);
    this.#entriesAt(steps.slice(0, -1)).push(folderOf(last, entries));
    return entries;
  }
}
