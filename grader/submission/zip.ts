import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { decode } from '../base/decode.ts';
import { OverLimit, SUBMISSION_LIMITS } from './limits.ts';
import { type Entry, type Folder, folderOf, isClutter } from './tree.ts';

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
  if (zip.entryCount > SUBMISSION_LIMITS.zipEntries) throw new OverLimit('zipEntries');

  const root: Entry[] = [];
  const folders = new Map<string, Entry[]>();
  const entriesAt = (steps: string[]): Entry[] => {
    const last = steps.at(-1);
    if (last === undefined) return root;
    const known = folders.get(steps.join('/'));
    if (known) return known;
    const entries: Entry[] = [];
    folders.set(steps.join('/'), entries);
    entriesAt(steps.slice(0, -1)).push(folderOf(last, entries));
    return entries;
  };

  for await (const entry of zip.eachEntry()) {
    // Decoded before it is split: the second byte of some CP932 characters is a backslash.
    const path = nameOf(entry).replaceAll('\\', '/');
    const steps = path.split('/').filter((step) => step !== '' && step !== '.');
    const leavesAt = /^(\/|[a-z]:\/)/i.test(path) ? 0 : steps.indexOf('..');
    const clutterAt = steps.findIndex(isClutter);
    if (steps.length > 2 * SUBMISSION_LIMITS.folderDepth && clutterAt < 0) root.push({ kind: 'unsafe', name: path });
    else if (leavesAt >= 0)
      entriesAt(steps.slice(0, leavesAt)).push({ kind: 'unsafe', name: steps.slice(leavesAt).join('/') });
    else if (clutterAt >= 0) entriesAt(steps.slice(0, clutterAt));
    else if (path.endsWith('/')) entriesAt(steps);
    else entriesAt(steps.slice(0, -1)).push(toEntry(zip, entry, steps.at(-1) ?? path));
  }
  return { ...folderOf(name, root), close: () => zip.close() };
}

/** A zip may carry a second name, in UTF-8. The first is in UTF-8 too, or else in its maker's own encoding. */
function nameOf({ fileNameRaw: bytes, extraFields }: yauzl.Entry): string {
  const withSecond = yauzl.getFileNameLowLevel(0, bytes, extraFields, true);
  return withSecond === yauzl.getFileNameLowLevel(0, bytes, [], true) ? decode(bytes) : withSecond;
}

function toEntry(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string): Entry {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK_TYPE) return { kind: 'link', name };
  async function read(): Promise<Buffer> {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error('bad checksum');
    return bytes;
  }
  return { kind: 'file', name, size: () => entry.uncompressedSize, read };
}
