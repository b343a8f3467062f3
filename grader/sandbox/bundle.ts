import { decode } from '../text/decode.ts';
import { originOf } from '../text/source-map.ts';
import { type Compiled, compile } from './compile.ts';
import type { Outcome, Place, Stop } from './outcome.ts';
import type { CompiledModule } from './protocol.ts';

interface Source {
  path: string;
  text: string;
}

type Resolve = (from: string, specifier: string) => Promise<Source | Omit<Stop, 'kind'>>;

/** An exercise's file and all that it imports. The sealed process gets these modules and can read nothing else. */
export interface Bundle {
  /** Set when the exercise's own file does not compile. */
  fault?: Stop;
  modules: CompiledModule[];
  sources: Source[];
  /** Turns a place in compiled code into the student's own line. */
  locate(outcome: Outcome): Outcome;
}

/** Also matches such text inside a string, which is harmless: a failed import is reported only when it is run. */
const RELATIVE_IMPORT = /\b(?:from|import|require)\(?(["'`])(\.\.?(?:\/.*?)?)\1/g;

/** Bundles the files of one submission, compiling each only once. */
export function bundler(resolve: Resolve): (entry: Source) => Promise<Bundle> {
  const compiled = new Map<string, Promise<Compiled | Stop>>();
  const compileOnce = (source: Source): Promise<Compiled | Stop> => {
    const result = compiled.get(source.path) ?? compileSource(source);
    compiled.set(source.path, result);
    return result;
  };

  return async (entry) => {
    const sources = new Map<string, Source>();
    const modules: (CompiledModule & Compiled)[] = [];

    async function add(source: Source): Promise<number | Stop> {
      const known = modules.findIndex(({ path }) => path === source.path);
      if (known >= 0) return known;
      sources.set(source.path, source);
      const result = await compileOnce(source);
      return 'code' in result ? modules.push({ ...result, path: source.path, imports: {} }) - 1 : result;
    }

    const first = await add(entry);
    for (const { path, code, imports } of modules) {
      for (const [, , escaped = ''] of code.matchAll(RELATIVE_IMPORT)) {
        const specifier = escaped.replace(/\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w))/g, unescapeCharacter);
        const target = await resolve(path, specifier);
        imports[specifier] = 'text' in target ? await add(target) : { kind: 'stopped', ...target };
      }
    }

    return {
      fault: typeof first === 'number' ? undefined : first,
      modules: modules.map(({ path, code, imports }) => ({ path, code, imports })),
      sources: [...sources.values()],
      locate(outcome) {
        if (outcome.kind === 'returned' || outcome.kind === 'printed') return outcome;
        if (outcome.kind === 'stopped' && outcome.reason === 'syntax') return outcome;
        const isImport = outcome.kind === 'stopped' && outcome.reason.endsWith('-import');
        return {
          ...outcome,
          at: isImport ? placeOfImport([...sources.values()], outcome.detail) : originalPlace(modules, outcome.at),
        };
      },
    };
  };
}

async function compileSource({ path, text }: Source): Promise<Compiled | Stop> {
  if (path.endsWith('.json')) return { code: `module.exports=JSON.parse(${JSON.stringify(text)})` };
  const result = await compile(text);
  if ('code' in result) return result;
  return { kind: 'stopped', reason: 'syntax', detail: result.message, at: { file: path, line: result.line } };
}

/** The compiler writes `./計算` as `./\u8A08\u7B97`. */
function unescapeCharacter(_escape: string, ...digits: (string | undefined)[]): string {
  return String.fromCodePoint(Number.parseInt(digits[0] ?? digits[1] ?? digits[2] ?? '', 16) % 0x110000 || 0);
}

function originalPlace(modules: (CompiledModule & Compiled)[], at: Place | undefined): Place | undefined {
  const map = modules.find(({ path }) => path === at?.file)?.map;
  const origin = at && map && originOf(decode(Buffer.from(map, 'base64')), at.line, at.column ?? 1);
  return origin ? { file: at.file, line: origin.line } : undefined;
}

function placeOfImport(sources: Source[], specifier = ''): Place | undefined {
  for (const { path, text } of sources) {
    const line = text
      .split('\n')
      .findIndex((each) => [`'${specifier}'`, `"${specifier}"`].some((quoted) => each.includes(quoted)));
    if (line >= 0) return { file: path, line: line + 1 };
  }
  return undefined;
}
