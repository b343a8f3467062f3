import { greatest, group } from 'd3-array';
import { type Entry, type Folder, folderOf } from '../../submission/tree.ts';
import { Unreadable } from '../../submission/trouble.ts';
import type { Download, HandIn, LeftOut, Sender } from '../download.ts';
import type { Person } from '../person.ts';
import { SYSTEMS } from './index.ts';
import type { LmsEntry, NameClues } from './lms.ts';

/** The entries that one system named, sorted by student, and the rest. Undefined when no system named any. */
export async function readLmsDownload(
  entries: Entry[],
  hints: NameClues,
): Promise<(Download & { rest: Entry[] }) | undefined> {
  const safe = entries.filter(({ kind }) => kind !== 'unsafe');
  const tried = await Promise.all(SYSTEMS.map(async (lms) => ({ lms, read: await lms.readDownload(safe, hints) })));
  const { lms, read = [] } = greatest(tried, (each) => each.read.length) ?? {};
  if (!lms || read.length === 0) return undefined;

  const owned = read.filter(({ owner }) => owner);
  const byOwner = [...group(owned, ({ owner }) => owner?.id).values()];
  // One id cannot have two names, so these are not the system's names after all.
  if (byOwner.some((own) => new Set(own.map(({ owner }) => owner?.name)).size > 1) && byOwner.length === 1)
    return undefined;

  const sheet = await lms.sheetIn?.(entries);
  const taken = new Set([sheet, ...read.map(({ entry }) => entry)]);
  return {
    layout: lms.id,
    senders: byOwner.map(senderOf),
    leftOut: byOwner.flatMap(supersededIn),
    sheet,
    rest: entries.filter((entry) => !taken.has(entry)),
  };
}

function senderOf(own: LmsEntry[]): Sender {
  const handIns = [...group(own, ({ order }) => order).values()].map((parts): HandIn => {
    const { order, at } = parts[0] as LmsEntry;
    return { folder: folderWith(parts), order, at, late: parts.some(({ late }) => late) || undefined };
  });
  return { ...(own[0]?.owner as Person), handIns };
}

function folderWith(parts: LmsEntry[]): Folder {
  const [first] = parts;
  // The folder itself, where there is one, since it knows which links stay inside it.
  if (parts.length === 1 && first?.entry.kind === 'folder' && !first.fileName && !first.isTextEntry) return first.entry;
  return { ...folderOf('', []), entries: () => parts.flatMap(entriesOf) };
}

function entriesOf({ entry, fileName, isTextEntry }: LmsEntry): Entry[] {
  if (isTextEntry) return [{ ...folderOf(fileName ?? 'onlinetext.html', []), entries: refuseTextEntry }];
  if (fileName) return [{ ...entry, name: fileName }];
  return entry.kind === 'folder' ? entry.entries() : [];
}

/** The LMS's editor has made HTML of it, so it is not the code that the student wrote. */
function refuseTextEntry(): never {
  throw new Unreadable({ kind: 'text-entry', detail: 'a text entry' });
}

/** The files that were handed in again under the same name. */
function supersededIn(own: LmsEntry[]): LeftOut[] {
  const isLater = (other: LmsEntry, { fileName, order = 0 }: LmsEntry): boolean =>
    other.fileName === fileName && (other.order ?? 0) > order;
  const superseded = own.filter((each) => each.fileName && own.some((other) => isLater(other, each)));
  return superseded.map(({ entry }) => ({ path: entry.name, reason: 'earlier-attempt' }));
}
