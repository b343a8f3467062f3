import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { ArchiveTree } from './archive.ts';
import { SUBMISSION_LIMITS } from './limits.ts';
import { type Entry, type Folder, folderOf } from './tree.ts';
import { overLimit, Unreadable } from './trouble.ts';

const FILE_TYPE_BITS = 0o170000;
const LINK_TYPE = 0o120000;

/**
 * A zip, from a path or from memory, as a folder. Nothing is unpacked: a file is inflated only when it is read,
 * and never past the size that it declares.
 */
export async function openZip(name: string, source: string | Buffer): Promise<Folder & { close(): void }> {
  const options = { lazyEntries: true, decodeStrings: false, autoClose: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  if (zip.entryCount > SUBMISSION_LIMITS.zipEntries) throw overLimit('zipEntries');

  const tree = new ArchiveTree();
  let hasGuessedNames = false;
  for await (const entry of zip.eachEntry()) {
    const certain = certainNameOf(entry);
    hasGuessedNames ||= certain === undefined;
    // Decoded before it is split: the second byte of some CP932 characters is a backslash.
    const path = (certain ?? new TextDecoder('shift_jis').decode(entry.fileNameRaw)).replaceAll('\\', '/');
    tree.add(path, path.endsWith('/') ? undefined : (fileName) => toEntry(zip, entry, fileName));
  }
  return { ...folderOf(name, tree.entries), hasGuessedNames, close: () => zip.close() };
}

/** A zip may carry a second name, in UTF-8. Undefined when there is none, and the first is not in UTF-8 either. */
function certainNameOf({ fileNameRaw: bytes, extraFields }: yauzl.Entry): string | undefined {
  const withSecond = yauzl.getFileNameLowLevel(0, bytes, extraFields, true);
  if (withSecond !== yauzl.getFileNameLowLevel(0, bytes, [], true)) return withSecond;
  return isUtf8(bytes) ? String(bytes) : undefined;
}

function toEntry(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string): Entry {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK_TYPE) return { kind: 'link', name };
  async function read(): Promise<Buffer> {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Unreadable({ kind: 'damaged', detail: 'bad checksum' });
    return bytes;
  }
  return { kind: 'file', name, size: () => entry.uncompressedSize, read };
}
