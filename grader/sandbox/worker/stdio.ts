import type { Readable, Writable } from 'node:stream';
import { refusing } from './stand-in.ts';
import { RunningStep } from './step.ts';

type Descriptor = 1 | 2;
const LOGGING = ['log', 'info', 'debug', 'dir', 'dirxml', 'table'] as const;
const WARNING = ['error', 'warn', 'trace', 'assert'] as const;
const BOOKKEEPING = [
  'count',
  'countReset',
  'group',
  'groupCollapsed',
  'groupEnd',
  'time',
  'timeEnd',
  'timeLog',
  'clear',
] as const;

const FOR_DEBUGGERS = ['profile', 'profileEnd', 'timeStamp'];
const REFUSED = { context: refusing('console.context'), createTask: refusing('console.createTask') };

/** A realm's standard streams. Streams are slow to load and most code never asks for one, so they are made on demand. */
export class Stdio {
  #input: string | Buffer;
  #stdin: Readable | undefined;
  #console: Console | undefined;
  readonly #writables = new Map<Descriptor, Writable>();

  /** A program's standard output is its answer and goes to `onOutput`. A function's is only shown. */
  constructor(
    input: string | Buffer,
    private readonly onOutput?: (text: string) => void,
  ) {
    this.#input = input;
  }

  restart(input: string): void {
    this.#input = input;
    this.#stdin = undefined;
    this.#writables.clear();
  }

  /** Consumes up to `length` bytes of standard input. */
  read(length = Number.POSITIVE_INFINITY): Buffer {
    const bytes = typeof this.#input === 'string' ? Buffer.from(this.#input) : this.#input;
    this.#input = bytes.subarray(length);
    return bytes.subarray(0, length);
  }

  write(descriptor: Descriptor, data: string | Uint8Array): void {
    const text = typeof data === 'string' ? data : Buffer.from(data).toString();
    if (descriptor === 1 && this.onOutput) this.onOutput(text);
    else RunningStep.current?.print(text);
  }

  get stdin(): Readable {
    const { Readable } = require('node:stream') as typeof import('node:stream');
    const read = (): void =>
      void setImmediate(() => {
        const bytes = this.read();
        this.#stdin?.push(bytes.length > 0 ? bytes : null);
      });
    this.#stdin ??= Object.assign(new Readable({ read }), { fd: 0, ref() {}, unref() {} });
    return this.#stdin;
  }

  /** `process.stdout` or `process.stderr`. */
  writable(descriptor: Descriptor): Writable {
    const stream = this.#writables.get(descriptor) ?? this.createWritable(descriptor);
    this.#writables.set(descriptor, stream);
    return stream;
  }

  createWritable(descriptor: Descriptor): Writable {
    const { Writable } = require('node:stream') as typeof import('node:stream');
    const write = (data: string | Uint8Array, _encoding: string, done: () => void): void => {
      this.write(descriptor, data);
      done();
    };
    const stream = new Writable({ write, decodeStrings: false });
    return Object.assign(stream, { fd: descriptor, close: (done?: () => void) => stream.end(done) });
  }

  createConsole(): Partial<Console> {
    const sink = (descriptor: Descriptor) => ({ write: (text: string) => this.write(descriptor, text) }) as Writable;
    const method =
      (name: keyof Console, isAnswer: boolean) =>
      (...args: unknown[]): void => {
        // Formatting what nobody will see would make a chatty right answer slow.
        if (!isAnswer && !RunningStep.current?.takesPrints) return;
        this.#console ??= new console.Console({
          stdout: sink(1),
          stderr: sink(2),
          ignoreErrors: false,
          colorMode: false,
        });
        Reflect.apply(this.#console[name], this.#console, args);
      };
    const methods: Record<string, unknown> = { ...REFUSED, Console: console.Console };
    for (const name of FOR_DEBUGGERS) methods[name] = () => {};
    for (const name of [...LOGGING, ...BOOKKEEPING]) methods[name] = method(name, this.onOutput !== undefined);
    for (const name of WARNING) methods[name] = method(name, false);
    return methods;
  }
}
