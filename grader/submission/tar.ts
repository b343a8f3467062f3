import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { ArchiveTree, isArchiveName } from './archive.ts';
import { MB, SUBMISSION_LIMITS } from './limits.ts';
import { type Entry, type Folder, folderOf } from './tree.ts';
import { overLimit } from './trouble.ts';

/** A tar can only be read from its start, so the files that could be work are held in memory. */
export async function openTar(name: string, source: string | Buffer, isGzipped: boolean): Promise<Folder> {
  const tree = new ArchiveTree();
  const seen = { entries: 0, bytes: 0, bytesHeld: 0 };
  const tar = extract();

  tar.on('entry', ({ name: path, type, size = 0 }, stream, next) => {
    const chunks: Buffer[] = [];
    function make(fileName: string): Entry {
      if (type === 'symlink' || type === 'link') return { kind: 'link', name: fileName };
      if (type !== 'file') return { kind: 'unsafe', name: fileName };
      // Any other file is too large to be read as source.
      if (size <= SUBMISSION_LIMITS.sourceFileMB * MB || isArchiveName(fileName)) {
        seen.bytesHeld += size;
        stream.on('data', (chunk) => chunks.push(chunk as Buffer));
      }
      return { kind: 'file', name: fileName, size: () => size, read: async () => Buffer.concat(chunks) };
    }
    tree.add(path, type === 'directory' ? undefined : make);
    seen.bytes += size;
    stream.on('error', () => {});
    if (++seen.entries > SUBMISSION_LIMITS.zipEntries) next(overLimit('zipEntries'));
    else if (seen.bytesHeld > SUBMISSION_LIMITS.zipTotalMB * MB) next(overLimit('zipTotalMB'));
    else if (seen.bytes > SUBMISSION_LIMITS.tarTotalMB * MB) next(overLimit('tarTotalMB'));
    else stream.on('end', next).resume();
  });

  const bytes = typeof source === 'string' ? createReadStream(source) : Readable.from([source]);
  await pipeline(bytes, isGzipped ? createGunzip() : new PassThrough(), tar);
  return folderOf(name, tree.entries);
}
