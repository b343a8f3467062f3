import { type Compiled, compile, type Source } from './compile.ts';
import type { Outcome, Place, Stop } from './outcome.ts';
import type { CompiledModule } from './protocol.ts';

export interface Files {
  /** The file that a relative import in the file `from` means, or why it cannot be had. */
  resolve(from: string, specifier: string): Promise<Source | Stop>;
}

/** An exercise's file and all that it imports. The sealed process gets these modules and can read nothing else. */
export interface Bundle {
  /** Set when the exercise's own file does not compile. */
  fault?: Stop;
  modules: CompiledModule[];
  sources: Source[];
  /** Turns a place in compiled code into the student's own line. */
  locate(outcome: Outcome): Outcome;
  /** The line at which the exercise's own file declares a name, or has its `default` export. */
  lineOf(name: string): number | undefined;
}

/** Bundles the files of one submission, compiling each only once. */
export function bundler(files: Files): (entry: Source) => Promise<Bundle> {
  const cache = new Map<string, Promise<Compiled | Stop>>();
  function compileOnce(source: Source): Promise<Compiled | Stop> {
    const result = cache.get(source.path) ?? compile(source);
    cache.set(source.path, result);
    return result;
  }

  return async (entry) => {
    const sources = new Map<string, Source>();
    const compiled = new Map<string, Compiled>();
    const modules: CompiledModule[] = [];

    /** Gives the module's index. */
    async function add(source: Source): Promise<number | Stop> {
      const { path } = source;
      if (compiled.has(path)) return modules.findIndex((module) => module.path === path);
      sources.set(path, source);
      const file = await compileOnce(source);
      if (!('code' in file)) return file;
      compiled.set(path, file);
      const { code, isModule, isCommonJs, words, declared } = file;
      return modules.push({ path, code, isModule, isCommonJs, words, declared, imports: {} }) - 1;
    }

    const first = await add(entry);
    // The list grows as imports are found.
    for (const { path, imports } of modules) {
      for (const specifier of compiled.get(path)?.imports.keys() ?? []) {
        if (!specifier.startsWith('.')) continue;
        const target = await files.resolve(path, specifier);
        imports[specifier] = 'text' in target ? await add(target) : target;
      }
    }

    return {
      fault: typeof first === 'number' ? undefined : first,
      modules,
      sources: [...sources.values()],
      locate: (outcome) => locate(outcome, compiled),
      lineOf(name) {
        const file = compiled.get(entry.path);
        const position = file?.declarations.get(name);
        return position && file?.placeOf(position)?.line;
      },
    };
  };
}

function locate(outcome: Outcome, compiled: Map<string, Compiled>): Outcome {
  if (outcome.kind === 'returned' || outcome.kind === 'printed') return outcome;
  const isStop = outcome.kind === 'stopped';
  // The compiler's own errors are about the source already.
  if (isStop && outcome.reason === 'syntax') return outcome;
  const { at } = outcome;
  const thrownAt = at && compiled.get(at.file)?.placeOf({ line: at.line, column: at.column ?? 1 });
  const isImport = isStop && outcome.reason.endsWith('-import');
  return { ...outcome, at: (isImport && placeOfImport(outcome.detail ?? '', compiled)) || thrownAt };
}

/** An `import` statement fails before its file runs, so it is in no stack trace. */
function placeOfImport(specifier: string, compiled: Map<string, Compiled>): Place | undefined {
  for (const file of compiled.values()) {
    const position = file.imports.get(specifier);
    if (position) return file.placeOf(position);
  }
  return undefined;
}
