import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  /** `/`-separated. */
  path: string;
  /** Called in its turn, so that only one file is held uncompressed. */
  content(): string | Buffer;
  mode?: number;
}

const REGULAR_FILE = 0o100000;

export function zipOf(entries: ZipEntry[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { path, content, mode = 0o644 } of entries) {
    const stream = (): Readable => Readable.from([Buffer.from(content())]);
    zip.addReadStreamLazy(path, { mode: REGULAR_FILE | mode }, (provide) => provide(null, stream()));
  }
  zip.end();
  return buffer(zip.outputStream);
}
