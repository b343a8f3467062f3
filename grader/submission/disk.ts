import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Entry, type File, type Folder, isClutter } from './tree.ts';

/** A folder that the user named. It may itself be a link; the links inside it are listed, not followed. */
export function diskFolder(path: string): Folder {
  return realFolder(basename(path), realpathSync(path));
}

export function diskFile(path: string): File {
  return { kind: 'file', name: basename(path), size: () => statSync(path).size, read: async () => readFileSync(path) };
}

function realFolder(name: string, realPath: string): Folder {
  const entries = (): Entry[] =>
    readdirSync(realPath, { withFileTypes: true })
      .filter((entry) => !isClutter(entry.name))
      .map((entry) => toEntry(entry, join(realPath, entry.name)));
  return { kind: 'folder', name, realPath, entries };
}

function toEntry(entry: Dirent, path: string): Entry {
  if (entry.isDirectory()) return realFolder(entry.name, path);
  if (entry.isFile()) return diskFile(path);
  if (!entry.isSymbolicLink()) return { kind: 'unsafe', name: entry.name };
  return { kind: 'link', name: entry.name, target: existsSync(path) ? realpathSync(path) : undefined };
}
