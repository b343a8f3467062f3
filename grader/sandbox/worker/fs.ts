import fs from 'node:fs';
import { resolve } from 'node:path';
import { providedPathOf } from '../provided-path.ts';
import type { Realm } from './realm.ts';
import { lazily, refuse, standIn } from './stand-in.ts';
import { Stdio } from './stdio.ts';

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | null | undefined;
type ReadOptions = { offset?: number; length?: number };

const STREAM_NAMES = ['stdin', 'stdout', 'stderr'];

function descriptorOf(file: unknown): number {
  if (typeof file === 'number') return file;
  const [, name = '', number] = /^(?:\/dev\/(std\w+)|\/(?:dev|proc\/self)\/fd\/(\d))$/.exec(String(file)) ?? [];
  return number ? Number(number) : STREAM_NAMES.indexOf(name);
}

/** A `node:fs` with the standard streams, and the provided files to read. It never calls the real one. */
export function createFs({ stdio, data }: Realm): { promises?: object } {
  /** Other exercises read the same bytes, so code is given only copies. */
  function providedAs(file: unknown): Buffer | undefined {
    const path = providedPathOf(file, Object.keys(data));
    return path === undefined ? undefined : data[path];
  }

  function checked<Allowed extends number>(file: unknown, allowed: Allowed[], call: string): Allowed {
    return allowed.find((descriptor) => descriptor === descriptorOf(file)) ?? refuse(`fs.${call}(${String(file)})`);
  }

  const encodingOf = (options: Encoding) => (typeof options === 'string' ? options : options?.encoding);

  function readFileSync(file: unknown, options?: Encoding): Buffer | string {
    const provided = providedAs(file);
    if (!provided) checked(file, [0], 'readFileSync');
    const bytes = provided ?? stdio.read();
    const encoding = encodingOf(options);
    return encoding ? bytes.toString(encoding) : Buffer.from(bytes);
  }

  function writeSync(file: unknown, data: string | Uint8Array, offset?: unknown, length?: unknown): number {
    const start = typeof offset === 'number' ? offset : 0;
    const part =
      typeof data === 'string' ? data : data.subarray(start, typeof length === 'number' ? start + length : undefined);
    stdio.write(checked(file, [1, 2], 'writeFileSync'), part);
    return Buffer.byteLength(part);
  }

  const writeFileSync = (file: unknown, data: string | Uint8Array): void => void writeSync(file, data);

  const createPromises = (): object =>
    standIn('fs.promises', fs.promises, [], {
      readFile: async (file: unknown, options?: Encoding) => readFileSync(file, options),
      writeFile: async (file: unknown, data: string | Uint8Array) => writeFileSync(file, data),
    });

  const streamsOnly = standIn('fs', fs, ['constants'], {
    readFileSync,
    writeSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    existsSync: (file: unknown): boolean => descriptorOf(file) >= 0 || providedAs(file) !== undefined,
    openSync: (file: unknown): number => checked(file, [0, 1, 2], 'openSync'),
    closeSync(): void {},
    realpathSync: (file: unknown): string => resolve('/', String(file)),
    writeFile(file: unknown, data: string | Uint8Array, ...rest: unknown[]): void {
      writeFileSync(file, data);
      process.nextTick(rest.pop() as (error: null) => void, null);
    },
    createWriteStream: (file: unknown, options?: { fd?: number }): unknown =>
      stdio.createWritable(checked(options?.fd ?? file, [1, 2], 'createWriteStream')),
    readFile(file: unknown, ...rest: unknown[]): void {
      const callback = rest.pop() as (error: null, data: unknown) => void;
      process.nextTick(callback, null, readFileSync(file, rest[0] as Encoding));
    },
    readSync(file: unknown, target: Uint8Array, from?: number | ReadOptions, count?: number): number {
      checked(file, [0], 'readSync');
      const { offset = 0, length = target.length - offset } =
        typeof from === 'number' ? { offset: from, length: count } : (from ?? {});
      return stdio.read(length).copy(target, offset);
    },
    createReadStream(file: unknown, options?: Encoding & { fd?: number }): unknown {
      const provided = providedAs(file);
      if (!provided) checked(options?.fd ?? file, [0], 'createReadStream');
      const stream = provided ? new Stdio(Buffer.from(provided)).stdin : stdio.stdin;
      const encoding = encodingOf(options);
      return encoding ? stream.setEncoding(encoding) : stream;
    },
  });
  return Object.defineProperty(streamsOnly as object, 'promises', lazily('promises', createPromises));
}
