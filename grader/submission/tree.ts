/** Files as they were handed in, whether on disk, in an archive, or stored in a gradebook. Read-only. */
export type Entry = Folder | File | Link | Unsafe;

export interface Folder {
  kind: 'folder';
  name: string;
  /** Set for a folder on disk. */
  realPath?: string;
  /** Set for a zip that does not say how some of its names are encoded. They were read as Japanese. */
  hasGuessedNames?: boolean;
  entries(): Entry[];
}

export interface File {
  kind: 'file';
  name: string;
  size(): number;
  read(): Promise<Buffer>;
  /** Among the files of several hand-ins, a later hand-in's is higher. */
  recency?: number;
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
