import { withoutArchiveExtension } from './archive.ts';
import type { Folder } from './tree.ts';
import { Unreadable } from './trouble.ts';

/** `source` is the archive's path, or its bytes. Rejects for one that is damaged, or of a kind that is not read. */
export async function openArchive(fileName: string, source: string | Buffer): Promise<Folder> {
  const name = withoutArchiveExtension(fileName);
  if (/\.zip$/i.test(fileName)) return (await import('./zip.ts')).openZip(name, source);
  // A browser numbers a second download in the middle: `work.tar (1).gz`.
  if (/\.(tar|tgz|tar[^.]*\.gz)$/i.test(fileName))
    return (await import('./tar.ts')).openTar(name, source, /gz$/i.test(fileName));
  throw new Unreadable({ kind: 'archive', detail: 'not a zip or a tar' });
}
