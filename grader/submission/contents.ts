import { isAbsolute, relative, sep } from 'node:path';
import { isArchive, isArchiveName } from './archive.ts';
import { isKeyFile } from './file-names.ts';
import { MB, SUBMISSION_LIMITS } from './limits.ts';
import { openArchive } from './open-archive.ts';
import type { Entry, File, Folder } from './tree.ts';
import { overLimit } from './trouble.ts';

/** The folders of a course checkout that hold the course's own code, not the student's. */
const COURSE_FOLDERS = new Set(['examples', 'grader', 'dist', 'test', 'bench', 'docs', 'vendor']);

const isNamed = (entry: Entry, name: string): boolean => entry.kind !== 'file' && entry.name.toLowerCase() === name;

export const isWorkFolder = (entry: Entry): boolean => isNamed(entry, 'work');

/** What lies in one folder: the entries that count as the student's work, and those that do not. */
export interface FolderListing {
  own: Entry[];
  passedOver: Entry[];
}

/**
 * The part of a tree that is a student's work, by `/`-separated path. An archive reads as a folder.
 * Searches and imports both go through here, so what one cannot reach, neither can the other.
 */
export class Contents {
  readonly #listings = new Map<string, Promise<FolderListing>>();
  #archiveBytes = 0;

  /** With `isWork`, the root is the work itself, even if a `work/` lies in it. */
  constructor(
    private readonly root: Folder,
    private readonly isWork: boolean,
  ) {}

  /** Empty where there is no such folder. Rejects when the folder or archive cannot be read. */
  list(steps: string[]): Promise<FolderListing> {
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

  async #read(steps: string[]): Promise<FolderListing> {
    if (steps.length > SUBMISSION_LIMITS.folderDepth) throw overLimit('folderDepth');
    const entry = await this.#find(steps);
    const folder = entry && isArchive(entry) ? await this.#openArchive(entry, steps) : entry;
    const entries = folder?.kind === 'folder' ? folder.entries() : [];

    const inWork = this.isWork || steps.some((step) => step.toLowerCase() === 'work');
    const onlyWork = !inWork && entries.some(isWorkFolder);
    const isCheckout = entries.some(holdsSpecs);
    const listing: FolderListing = { own: [], passedOver: [] };
    for (const each of entries) {
      if (isKeyFile(each.name) || (isCheckout && COURSE_FOLDERS.has(each.name))) continue;
      const isOwn = onlyWork ? isWorkFolder(each) : !isNamed(each, 'solutions');
      (isOwn ? listing.own : listing.passedOver).push(each);
    }
    return listing;
  }

  async #openArchive(file: File, steps: string[]): Promise<Folder> {
    if (steps.filter(isArchiveName).length > SUBMISSION_LIMITS.zipNesting) throw overLimit('zipNesting');
    if (this.#archiveBytes + file.size() > SUBMISSION_LIMITS.zipTotalMB * MB) throw overLimit('zipTotalMB');
    this.#archiveBytes += file.size();
    return openArchive(file.name, await file.read());
  }
}

export function holdsSpecs(entry: Entry): boolean {
  return (
    entry.kind === 'folder' && entry.name === 'exercises' && entry.entries().some(({ name }) => /\.ya?ml$/.test(name))
  );
}
