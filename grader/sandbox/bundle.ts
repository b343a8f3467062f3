import { decode } from '../text/decode.ts';
import { originOf } from '../text/source-map.ts';
import { unescapeUnicode } from '../text/unescape.ts';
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

/**
 * Any call counts, since `require` goes by many names. Matching too much is harmless:
 * a failed import is reported only when it is run.
 */
const RELATIVE_IMPORT = /(?:from|import|\()(["'`])(\.\.?(?:\/[^"'`]*)?)\1/g;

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
        const specifier = unescapeUnicode(escaped);
        const target = await resolve(path, specifier);
        imports[specifier] = 'text' in target ? await add(target) : { kind: 'stopped', ...target };
      }
    }

    return {
      fault: typeof first === 'number' ? undefined : first,
      modules: modules.map(({ map: _map, ...module }) => module),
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
  if (path.endsWith('.json')) return { code: `module.exports=JSON.parse(${JSON.stringify(text)})`, isCommonJs: true };
  const result = await compile(text);
  if (!result) return { kind: 'stopped', reason: 'too-complex', detail: path };
  if ('code' in result) return result;
  return { kind: 'stopped', reason: 'syntax', detail: result.message, at: { file: path, line: result.line } };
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
