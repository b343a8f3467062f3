// An entry that could be one student's: a folder, an archive, or a link to either.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sharedPrefixes } from '../base/names.ts';
import { isArchive, withoutArchiveExtension } from '../submission/archive.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { MB, SUBMISSION_LIMITS } from '../submission/limits.ts';
import { openArchive } from '../submission/open-archive.ts';
import { Submission } from '../submission/submission.ts';
import { type Entry, type Folder, folderOf, type Link } from '../submission/tree.ts';
import type { Download, LeftOut, Sender } from './download.ts';

export interface Subfolder {
  entry: Entry;
  /** Without an archive's extension. */
  name: string;
  /** What to grade, if it is a student's. */
  folder: Folder;
  link?: string;
  /** The exercises that it has files for. A part that cannot be read counts as one, with no id. */
  answers(): Promise<Set<string>>;
  /** What lies in it. Undefined when that cannot be read. */
  open(): Promise<Folder | undefined>;
}

export interface Surroundings {
  /** All the course's exercises. */
  ids: readonly string[];
  /** Whether a link may not lead to this real path. */
  isOffLimits(path: string): boolean;
}

export function subfolderOf(entry: Entry, parent: Folder, { ids, isOffLimits }: Surroundings): Subfolder | undefined {
  const inner = entry.kind === 'link' ? follow(entry, parent, isOffLimits) : entry;
  if (!inner || !(inner.kind === 'folder' || isArchive(inner))) return undefined;
  const name = inner.kind === 'folder' ? entry.name : withoutArchiveExtension(entry.name);
  const folder = inner.kind === 'folder' ? inner : folderOf('', [inner]);

  let answers: Promise<Set<string>> | undefined;
  async function search(): Promise<Set<string>> {
    const { candidates, unreadable } = (await Submission.search(folder, ids)).inventory;
    return new Set(candidates.size === 0 && unreadable.length > 0 ? [''] : candidates.keys());
  }
  const open = async (): Promise<Folder | undefined> => {
    if (inner.kind === 'folder') return { ...folderOf(name, inner.entries()), realPath: inner.realPath };
    return inner.size() > SUBMISSION_LIMITS.zipTotalMB * MB ? undefined : openArchive(entry.name, await inner.read());
  };
  return {
    entry,
    name,
    folder,
    link: entry.kind === 'link' ? entry.target : undefined,
    answers: () => (answers ??= search()),
    open: () => open().catch(() => undefined),
  };
}

/** A link among the students' folders is the instructor's own doing, unlike one inside a submission. */
function follow({ name, target }: Link, parent: Folder, isOffLimits: Surroundings['isOffLimits']): Entry | undefined {
  if (!target) {
    const { realPath } = parent;
    if (!realPath || /\.(?!zip$)\w+$/i.test(name)) return undefined;
    // Reading it fails, so the student is ungraded, with the system's reason.
    return { ...folderOf(name, []), entries: () => diskFolder(join(realPath, name)).entries() };
  }
  if (!statSync(target).isDirectory()) return { ...diskFile(target), name };
  return isOffLimits(target) ? folderOf(name, [{ kind: 'link', name: 'work' }]) : { ...diskFolder(target), name };
}

const nobodys = ({ name, kind }: Entry): LeftOut => ({
  path: name,
  reason: kind === 'unsafe' ? 'unsafe' : 'no-owner',
});

/** Each of the `subfolders` is a student, and every other entry is nobody's. */
export function oneFolderEach(entries: Entry[], subfolders: Subfolder[]): Download {
  // Clones are named `<assignment>-<login>`, and a roster knows only the login.
  const names = subfolders.map(({ name }) => name);
  const prefixes = names.length > 1 ? sharedPrefixes(names, '-') : [];
  const entryNames = new Set(subfolders.map(({ entry }) => entry.name));
  const senders = subfolders.map(({ entry, name, folder, link }): Sender => {
    const aliases = prefixes.length > 0 ? prefixes.map((prefix) => name.slice(prefix.length)) : undefined;
    // `bob.zip` beside `bob/` keeps its extension, so that the two stay apart.
    return { id: entryNames.has(name) ? entry.name : name, aliases, link, handIns: [{ folder }] };
  });
  const taken = new Set(subfolders.map(({ entry }) => entry));
  return { layout: 'folders', senders, leftOut: entries.filter((entry) => !taken.has(entry)).map(nobodys) };
}
