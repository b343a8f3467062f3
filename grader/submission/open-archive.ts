import { messageOf } from '../base/problem.ts';
import { withoutArchiveExtension } from './archive.ts';
import type { Folder } from './tree.ts';
import { Unreadable } from './trouble.ts';

/** `source` is the archive's path, or its bytes. Rejects for one that is damaged, or of a kind that is not read. */
export async function openArchive(fileName: string, source: string | Buffer): Promise<Folder> {
  const name = withoutArchiveExtension(fileName);
  if (/\.zip$/i.test(fileName)) return (await import('./zip.ts')).openZip(name, source).catch(asDamaged);
  // A browser numbers a second download in the middle: `work.tar (1).gz`.
  if (/\.(tar|tgz|tar[^.]*\.gz)$/i.test(fileName))
    return (await import('./tar.ts')).openTar(name, source, /gz$/i.test(fileName)).catch(asDamaged);
  throw new Unreadable({ kind: 'archive', detail: 'not a zip or a tar' });
}

/** What the system refuses, such as a file that may not be read, is no damage. */
function asDamaged(error: unknown): never {
  if (error instanceof Unreadable || 'syscall' in Object(error)) throw error;
  throw new Unreadable({ kind: 'damaged', detail: messageOf(error) });
}
