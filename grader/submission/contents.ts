import { isAbsolute, relative, sep } from 'node:path';
import { isKeyFile } from './file-names.ts';
import { MB, OverLimit, SUBMISSION_LIMITS } from './limits.ts';
import { type Entry, type File, type Folder, isZip } from './tree.ts';

/** The folders of a course checkout that hold the course's own code, not the student's. */
const COURSE_FOLDERS = new Set(['examples', 'grader', 'dist', 'test', 'bench', 'docs', 'vendor']);

const isNamed = (entry: Entry, name: string): boolean => entry.kind !== 'file' && entry.name.toLowerCase() === name;

export const isWorkFolder = (entry: Entry): boolean => isNamed(entry, 'work');

/** What lies in one folder: the entries that count as the student's work, and those that do not. */
export interface Listing {
  own: Entry[];
  passedOver: Entry[];
}

/**
 * The part of a tree that is a student's work, by `/`-separated path. A zip reads as a folder.
 * Searches and imports both go through here, so what one cannot reach, neither can the other.
 */
export class Contents {
  readonly #listings = new Map<string, Promise<Listing>>();
  #zipBytes = 0;

  /** With `isWork`, the root is the work itself, even if a `work/` lies in it. */
  constructor(
    private readonly root: Folder,
    private readonly isWork: boolean,
  ) {}

  /** Empty where there is no such folder. Rejects when the folder or zip cannot be read. */
  list(steps: string[]): Promise<Listing> {
    const path = steps.join('/');
    const listing = this.#listings.get(path) ?? this.#read(steps);
    this.#listings.set(path, listing);
    return listing;
  }

  /** The file that an entry stands for. A link is followed only to another of the student's own files. */
  async fileFor(entry: Entry): Promise<File | undefined> {
    if (entry.kind === 'file') return entry;
    if (entry.kind !== 'link' || !entry.target || !this.root.realPath) return undefined;
    const path = relative(this.root.realPath, entry.target);
    const target = isAbsolute(path) ? undefined : await this.#find(path.split(sep));
    return target?.kind === 'file' ? target : undefined;
  }

  async #find(steps: string[]): Promise<Entry | undefined> {
    if (steps.length === 0) return this.root;
    return (await this.list(steps.slice(0, -1))).own.find(({ name }) => name === steps.at(-1));
  }

  async #read(steps: string[]): Promise<Listing> {
    if (steps.length > SUBMISSION_LIMITS.folderDepth) throw new OverLimit('folderDepth');
    const entry = await this.#find(steps);
    const folder = entry && isZip(entry) ? await this.#unzip(entry, steps) : entry;
    const entries = folder?.kind === 'folder' ? folder.entries() : [];

    const inWork = this.isWork || steps.some((step) => step.toLowerCase() === 'work');
    const onlyWork = !inWork && entries.some(isWorkFolder);
    const isCheckout = entries.some(holdsSpecs);
    const listing: Listing = { own: [], passedOver: [] };
    for (const each of entries) {
      if (isKeyFile(each.name) || (isCheckout && COURSE_FOLDERS.has(each.name))) continue;
      const isOwn = onlyWork ? isWorkFolder(each) : !isNamed(each, 'solutions');
      (isOwn ? listing.own : listing.passedOver).push(each);
    }
    return listing;
  }

  async #unzip(file: File, steps: string[]): Promise<Folder> {
    if (steps.filter((step) => /\.zip$/i.test(step)).length > SUBMISSION_LIMITS.zipNesting)
      throw new OverLimit('zipNesting');
    if (this.#zipBytes + file.size() > SUBMISSION_LIMITS.zipTotalMB * MB) throw new OverLimit('zipTotalMB');
    this.#zipBytes += file.size();
    const { openZip } = await import('./zip.ts');
    return openZip(file.name, await file.read());
  }
}

export function holdsSpecs(entry: Entry): boolean {
  return (
    entry.kind === 'folder' && entry.name === 'exercises' && entry.entries().some(({ name }) => /\.ya?ml$/.test(name))
  );
}
