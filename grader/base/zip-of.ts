import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

const REGULAR_FILE = 0o100000;

/** A zip of files, each with its `/`-separated path. */
export function zipOf(files: Iterable<[path: string, content: string | Buffer, mode?: number]>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content, mode = 0o644] of files)
    zip.addBuffer(Buffer.from(content), path, { mode: REGULAR_FILE | mode });
  zip.end();
  return buffer(zip.outputStream);
}
