import { pathToFileURL } from 'node:url';
import { messageOf } from '../text/problem.ts';

export interface Compiled {
  code: string;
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

let hooks: Promise<Hooks> | undefined;

async function startTsx(): Promise<Hooks> {
  // Its cache would leave students' work and the solvers in the system's temporary folder.
  process.env.TSX_DISABLE_CACHE = '1';
  const tsx: Hooks = await import('tsx/esm' as string);
  await tsx.initialize({ tsconfig: false });
  return tsx;
}

/** Compiles one file with tsx. Nothing is run or read, and no `tsconfig.json` or `package.json` has a say. */
export async function compile(source: string): Promise<Compiled | SyntaxFault> {
  hooks ??= startTsx();
  const tsx = await hooks;
  try {
    const loaded = await tsx.load(SOURCE_URL, { format: 'module' }, () => ({
      format: 'module',
      source: `${source}\n`,
    }));
    const mapAt = loaded.source.lastIndexOf(MAP_COMMENT);
    return { code: loaded.source.slice(0, mapAt), map: loaded.source.slice(mapAt + MAP_COMMENT.length) };
  } catch (error) {
    const [, line, message] = /:(\d+):\d+: ERROR: (.*)/.exec(messageOf(error)) ?? [];
    if (message === undefined) throw error;
    return { message, line: Math.min(Number(line), source.trimEnd().split('\n').length) };
  }
}
