/** Files as they were handed in, whether on disk, in a zip, or regrouped from an LMS's flat download. Read-only. */
export type Entry = Folder | File | Link | Unsafe;

export interface Folder {
  kind: 'folder';
  name: string;
  /** Set for a folder on disk. */
  realPath?: string;
  entries(): Entry[];
}

export interface File {
  kind: 'file';
  name: string;
  size(): number;
  read(): Promise<Buffer>;
}

export interface Link {
  kind: 'link';
  name: string;
  /** The real path that it leads to. Unknown for a broken link and for one in a zip. */
  target?: string;
}

/** A device, a pipe, or a zip entry whose path leaves the archive. */
export interface Unsafe {
  kind: 'unsafe';
  name: string;
}

export const folderOf = (name: string, entries: Entry[]): Folder => ({ kind: 'folder', name, entries: () => entries });

export function textFile(name: string, text: string): File {
  const bytes = Buffer.from(text);
  return { kind: 'file', name, size: () => bytes.length, read: async () => bytes };
}

/** What tools leave behind, and nobody means to hand in. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$)|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export const isZip = (entry: Entry): entry is File => entry.kind === 'file' && /\.zip$/i.test(entry.name);
