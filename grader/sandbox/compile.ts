// One file of TypeScript to JavaScript, by tsx.
import { pathToFileURL } from 'node:url';
import { messageOf } from '../base/problem.ts';
import { guarded } from './compiler-guard.ts';
import { asLoaderThread } from './node-versions.ts';
import type { Place, Stop } from './outcome.ts';
import { type CodePosition, type Outline, outlineOf } from './outline.ts';
import { sourceLineOf } from './source-map.ts';

export interface Source {
  path: string;
  text: string;
  /** Set for what the course supplies. Its path starts with `/`, as no student's does. */
  isCourse?: true;
}

export interface Compiled extends Outline {
  /** The line of the source that a position in the compiled code came from. */
  placeOf(position: CodePosition): Place | undefined;
  /** An error's message with the student's names: the compiler numbers one that hides another, as in `sum2`. */
  inOwnNames(message: string): string;
}

/** Node's loader hooks, as `tsx/esm` exports them. */
interface Hooks {
  initialize(options: { tsconfig: false }): Promise<void>;
  load(url: string, context: object, nextLoad: () => object): Promise<{ source: string }>;
}

/** tsx only reads the extension, and no such file is opened. */
const SOURCE_URL = pathToFileURL('/submission.ts').href;
const MAP_COMMENT = '\n//# sourceMappingURL=data:application/json;base64,';
/** tsx passes on only the text of the compiler's errors. */
const ERROR_LINE = /:(?<line>\d+):\d+: ERROR: (?<message>.*)/;
/** Thousands of times what a file needs. */
const PATIENCE_MS = 4000;
const CHARACTERS_PER_MS = 250;

// The compiler is a Go program with a tiny heap, which by default it spends half of its time collecting.
Object.assign(process.env, { GOGC: '1600', GOMEMLIMIT: '96MiB', GOMAXPROCS: '1', GOTRACEBACK: 'none' });

let hooks: Promise<Hooks> | undefined;

async function startTsx(): Promise<Hooks> {
  // Its cache would leave students' work and the solvers in the system's temporary folder.
  process.env.TSX_DISABLE_CACHE = '1';
  const tsx: Hooks = await asLoaderThread(() => import('tsx/esm' as string));
  await tsx.initialize({ tsconfig: false });
  return tsx;
}

/** Nothing is run or read, and no `tsconfig.json` or `package.json` has a say. */
export async function compile(source: Source): Promise<Compiled | Stop> {
  const { path, text } = source;
  if (path.endsWith('.json')) return compileJson(text);
  const tooComplex: Stop = { kind: 'stopped', reason: 'too-complex', detail: path };
  hooks ??= startTsx();
  const tsx = await hooks;

  const output = await guarded(() => transform(tsx, source), PATIENCE_MS + text.length / CHARACTERS_PER_MS);
  if (output === undefined) {
    await requireWorkingCompiler(tsx);
    return tooComplex;
  }
  if (typeof output !== 'string') return output;
  try {
    return readOutput(source, output);
  } catch (error) {
    if (error instanceof RangeError) return tooComplex;
    throw error;
  }
}

function compileJson(text: string): Compiled {
  const outline = outlineOf(`module.exports=JSON.parse(${JSON.stringify(text)})`);
  return { ...outline, isCommonJs: true, placeOf: () => undefined, inOwnNames: String };
}

/** A compiler that is lost over one number is broken, which is not the student's fault. */
async function requireWorkingCompiler(tsx: Hooks): Promise<void> {
  const neverCached = { path: '', text: String(Math.random()) };
  if (!(await guarded(() => transform(tsx, neverCached), 10 * PATIENCE_MS))) throw new Error('tsx does not work');
}

async function transform(tsx: Hooks, { path, text }: Source): Promise<string | Stop> {
  try {
    const asRead = { format: 'module', source: `${text}\n` };
    return (await tsx.load(SOURCE_URL, { format: 'module' }, () => asRead)).source;
  } catch (error) {
    const { line, message } = ERROR_LINE.exec(messageOf(error))?.groups ?? {};
    if (message === undefined) throw error;
    const lastLine = text.trimEnd().split('\n').length;
    const at = { file: path, line: Math.min(Number(line), lastLine) };
    return { kind: 'stopped', reason: 'syntax', detail: message, at };
  }
}

function readOutput({ path, text }: Source, output: string): Compiled {
  const mapAt = output.lastIndexOf(MAP_COMMENT);
  return {
    ...outlineOf(output.slice(0, mapAt)),
    inOwnNames: (message) =>
      message.replace(/\b([A-Za-z_]\w*?)\d\b/g, (name, own) =>
        !text.includes(name) && output.includes(name) && text.includes(own) ? own : name,
      ),
    placeOf({ line, column }) {
      const map = Buffer.from(output.slice(mapAt + MAP_COMMENT.length), 'base64').toString();
      const origin = sourceLineOf(map, line, column);
      return origin && { file: path, line: origin.line };
    },
  };
}
