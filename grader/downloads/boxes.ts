// A box is an entry that could be one student's: a folder, a zip, or a link to either.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { MB, SUBMISSION_LIMITS } from '../submission/limits.ts';
import { Submission } from '../submission/submission.ts';
import { type Entry, type Folder, folderOf, isZip, type Link } from '../submission/tree.ts';
import { openZip } from '../submission/zip.ts';

export interface Box {
  entry: Entry;
  /** Without `.zip`. */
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

export function boxOf(entry: Entry, parent: Folder, { ids, isOffLimits }: Surroundings): Box | undefined {
  const inner = entry.kind === 'link' ? follow(entry, parent, isOffLimits) : entry;
  if (!inner || !(inner.kind === 'folder' || isZip(inner))) return undefined;
  const name = inner.kind === 'folder' ? entry.name : entry.name.slice(0, -'.zip'.length);
  const folder = inner.kind === 'folder' ? inner : folderOf('', [inner]);
  let answers: Promise<Set<string>> | undefined;
  const search = async (): Promise<Set<string>> => {
    const { candidates, unreadable } = (await Submission.search(folder, ids)).inventory;
    return new Set(candidates.size === 0 && unreadable.length > 0 ? [''] : candidates.keys());
  };
  const open = async (): Promise<Folder | undefined> => {
    if (inner.kind === 'folder') return { ...folderOf(name, inner.entries()), realPath: inner.realPath };
    return inner.size() > SUBMISSION_LIMITS.zipTotalMB * MB ? undefined : openZip(name, await inner.read());
  };
  const link = entry.kind === 'link' ? entry.target : undefined;
  return {
    entry,
    name,
    folder,
    link,
    answers: () => (answers ??= search()),
    open: () => open().catch(() => undefined),
  };
}

/** The first boxes that hold any work. No more are searched than it takes. */
export async function withWork(boxes: Box[], most = Infinity): Promise<Box[]> {
  const found: Box[] = [];
  for (const box of boxes) if (found.length < most && (await box.answers()).size > 0) found.push(box);
  return found;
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
