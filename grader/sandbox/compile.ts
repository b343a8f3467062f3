import { pathToFileURL } from 'node:url';
import { messageOf } from '../text/problem.ts';
import { guarded } from './compiler-guard.ts';
import { asLoaderThread } from './node-versions.ts';

export interface Compiled {
  code: string;
  isCommonJs: boolean;
  /** The source map, in base64. */
  map?: string;
}

export interface SyntaxFault {
  message: string;
  line: number;
}

/** Node's loader hooks, as `tsx/esm` exports them. */
interface Hooks {
  initialize(options: { tsconfig: false }): Promise<void>;
  load(url: string, context: object, nextLoad: () => object): Promise<{ source: string }>;
}

/** tsx only reads the extension, and no such file is opened. */
const SOURCE_URL = pathToFileURL('/submission.ts').href;
const MAP_COMMENT = '\n//# sourceMappingURL=data:application/json;base64,';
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

/**
 * The compiler gives a file that uses `module` or `exports` private ones, in a wrapper. The sandbox has its own, which
 * `require` and `require.main` know. Blanking the wrapper's parameters keeps every column where the source map has it.
 */
function unwrap(compiled: string): Omit<Compiled, 'map'> {
  const code = compiled.replace(/^#!/, '//');
  const unexported = code.replace(/export default (require_submission\d*\(\));\s*$/, '$1');
  const blanked = unexported.replace(/(?<=submission\.ts"\()exports(,module)?(?=\))/, (names) =>
    ' '.repeat(names.length),
  );
  return unexported === code ? { code, isCommonJs: false } : { code: blanked, isCommonJs: true };
}

/**
 * Compiles one file with tsx. Nothing is run or read, and no `tsconfig.json` or `package.json` has a say.
 * Undefined for a file that defeats the compiler.
 */
export async function compile(source: string): Promise<Compiled | SyntaxFault | undefined> {
  hooks ??= startTsx();
  const tsx = await hooks;
  const result = await guarded(() => load(tsx, source), PATIENCE_MS + source.length / CHARACTERS_PER_MS);
  // A compiler that cannot even do this is broken, which is not the student's fault.
  if (!result && !(await guarded(() => load(tsx, `${Math.random()}`), 10 * PATIENCE_MS)))
    throw new Error('tsx does not work');
  return result;
}

async function load(tsx: Hooks, source: string): Promise<Compiled | SyntaxFault> {
  try {
    const loaded = await tsx.load(SOURCE_URL, { format: 'module' }, () => ({
      format: 'module',
      source: `${source}\n`,
    }));
    const mapAt = loaded.source.lastIndexOf(MAP_COMMENT);
    return { ...unwrap(loaded.source.slice(0, mapAt)), map: loaded.source.slice(mapAt + MAP_COMMENT.length) };
  } catch (error) {
    const [, line, message] = /:(\d+):\d+: ERROR: (.*)/.exec(messageOf(error)) ?? [];
    if (message === undefined) throw error;
    return { message, line: Math.min(Number(line), source.trimEnd().split('\n').length) };
  }
}
