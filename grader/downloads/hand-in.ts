import { type Entry, type Folder, folderOf } from '../submission/tree.ts';
import type { Box } from './boxes.ts';
import { sharedPrefixes } from './download-names.ts';

export type Layout = 'student' | 'folders' | 'canvas' | 'moodle' | 'blackboard' | 'manaba';

export interface LeftOut {
  path: string;
  reason: 'no-owner' | 'unsafe' | 'earlier-attempt';
}

/** What one student handed in. */
export interface HandIn {
  id: string;
  name?: string;
  aliases?: string[];
  late?: boolean;
  link?: string;
  folder: Folder;
}

/** A download, sorted by student. Everything in it is in one list or the other. */
export interface Download {
  layout: Layout;
  handIns: HandIn[];
  leftOut: LeftOut[];
}

/** Each box is a student, and every other entry is nobody's. */
export function folderClass(entries: Entry[], boxes: Box[]): Download {
  // Clones are named `<assignment>-<login>`, and a roster knows only the login.
  const names = boxes.map(({ name }) => name);
  const prefixes = boxes.length > 1 ? sharedPrefixes(names, '-') : [];
  const folderNames = new Set(boxes.map(({ entry }) => entry.name));
  const handIns = boxes.map(({ entry, name, folder, link }): HandIn => {
    const aliases = prefixes.length > 0 ? prefixes.map((prefix) => name.slice(prefix.length)) : undefined;
    return { id: folderNames.has(name) ? entry.name : name, aliases, link, folder };
  });
  const taken = new Set(boxes.map(({ entry }) => entry));
  const leftOut = entries
    .filter((entry) => !taken.has(entry))
    .map(({ name, kind }): LeftOut => ({ path: name, reason: kind === 'unsafe' ? 'unsafe' : 'no-owner' }));
  return { layout: 'folders', handIns, leftOut };
}

/** Several downloads as one. A student who is in two of them has the files of both. */
export function join(parts: Download[]): Download {
  const byId = new Map<string, HandIn>();
  for (const handIn of parts.flatMap(({ handIns }) => handIns)) {
    const first = byId.get(handIn.id);
    const both = first && [first, handIn].map(({ folder }, index) => ({ ...folder, name: String(index + 1) }));
    byId.set(handIn.id, both ? { ...first, folder: folderOf(handIn.id, both) } : handIn);
  }
  const leftOut = parts.flatMap((part) => part.leftOut);
  return { layout: (parts[0] as Download).layout, handIns: [...byId.values()], leftOut };
}
