import { posix } from 'node:path';
import { type Compiled, compile, type Source } from './compile.ts';
import type { Outcome, Place, Stop } from './outcome.ts';
import type { CompiledModule, Data } from './protocol.ts';

export interface Files {
  /** The file that a relative import in the file `from` means, or why it cannot be had. */
  resolve(from: string, specifier: string): Promise<Source | Stop>;
}

/** What a course gives an exercise's code. */
export interface Supplies {
  /** The provided file that a path means, if any. The path starts where the exercise's own file is. */
  fileAt(path: string): Source | undefined;
  /** The packages, and the parts of them, that some code asks for. */
  packagesIn(code: string): string[];
  /** One of those, as a CommonJS script that needs nothing but other such packages and Node's modules. */
  compiledPackage(specifier: string): Promise<CompiledModule | Stop>;
  data(): Data;
}

/** An exercise's file and all that it imports. The sealed process gets these modules and can read nothing else. */
export interface Bundle {
  /** Set when the exercise's own file does not compile. */
  fault?: Stop;
  modules: CompiledModule[];
  data?: Data;
  /** The student's own. */
  sources: Source[];
  /** Turns a place in compiled code into the student's own line. */
  locate(outcome: Outcome): Outcome;
  /** The line at which the exercise's own file declares a name, or has its `default` export. */
  lineOf(name: string): number | undefined;
}

/** A course's files are compiled once for the whole class. */
const ofTheCourse = new WeakMap<Source, Promise<Compiled | Stop>>();
/** A student's are compiled once for all the processes that run them, by their paths. */
const ofEachSubmission = new WeakMap<Files, Map<string, Promise<Compiled | Stop>>>();
const NAMES_FS = /["'`](node:)?fs(\/promises)?["'`]/;

/** Bundles the files of one submission, compiling each only once. */
export function bundler(files: Files): (entry: Source, supplies: Supplies) => Promise<Bundle> {
  const ofTheStudent = ofEachSubmission.get(files) ?? new Map<string, Promise<Compiled | Stop>>();
  ofEachSubmission.set(files, ofTheStudent);
  function compileOnce(source: Source): Promise<Compiled | Stop> {
    const result = ofTheCourse.get(source) ?? ofTheStudent.get(source.path) ?? compile(source);
    if (source.isCourse) ofTheCourse.set(source, result);
    else ofTheStudent.set(source.path, result);
    return result;
  }

  return async (entry, supplies) => {
    const sources = new Map<string, Source>();
    const compiled = new Map<string, Compiled>();
    const modules: CompiledModule[] = [];
    const indexOf = (path: string): number => modules.findIndex((module) => module.path === path);

    /** Gives the module's index. */
    async function add(source: Source): Promise<number | Stop> {
      const { path, isCourse } = source;
      if (compiled.has(path)) return indexOf(path);
      if (!isCourse) sources.set(path, source);
      const file = await compileOnce(source);
      if (!('code' in file)) return file;
      compiled.set(path, file);
      const { code, isModule, isCommonJs, words, declared } = file;
      return modules.push({ path, isCourse, code, isModule, isCommonJs, words, declared, imports: {} }) - 1;
    }

    async function addPackage(specifier: string): Promise<number | Stop> {
      const module = await supplies.compiledPackage(specifier);
      if (!('code' in module)) return module;
      return indexOf(module.path) < 0 ? modules.push({ ...module, imports: {} }) - 1 : indexOf(module.path);
    }

    /** The course's copy of a provided file always wins over the student's. */
    async function resolve({ path, isCourse }: CompiledModule, specifier: string): Promise<Source | Stop> {
      const wanted = posix.join(posix.dirname(path), specifier);
      if (isCourse)
        return supplies.fileAt(wanted.slice(1)) ?? { kind: 'stopped', reason: 'missing-import', detail: specifier };
      const found =
        supplies.fileAt(posix.relative(`/${posix.dirname(entry.path)}`, `/${wanted}`)) ??
        (await files.resolve(path, specifier));
      // An earlier week's file lies elsewhere, and asks for what was provided beside it.
      return 'text' in found ? found : (supplies.fileAt(specifier.replace(/^(\.\.?\/)+/, '')) ?? found);
    }

    const first = await add(entry);
    // The list grows as imports are found.
    for (const module of modules) {
      for (const specifier of compiled.get(module.path)?.imports.keys() ?? []) {
        if (!specifier.startsWith('.')) continue;
        const target = await resolve(module, specifier);
        module.imports[specifier] = 'text' in target ? await add(target) : target;
      }
      for (const specifier of supplies.packagesIn(module.code)) module.imports[specifier] = await addPackage(specifier);
    }

    return {
      fault: typeof first === 'number' ? undefined : first,
      modules,
      data: modules.some(({ code }) => NAMES_FS.test(code)) ? supplies.data() : undefined,
      sources: [...sources.values()],
      locate: (outcome) => locate(outcome, compiled),
      lineOf(name) {
        const file = compiled.get(entry.path);
        const position = file?.positionOf(name);
        return position && file?.placeOf(position)?.line;
      },
    };
  };
}

/** JavaScript that imports nothing, and has no lines to point to. */
export function bundleOf(code: string): Bundle {
  const module = {
    path: '/',
    isCourse: true,
    code,
    isModule: false,
    isCommonJs: true,
    words: [],
    declared: [],
    imports: {},
  };
  return { modules: [module], sources: [], locate: (outcome) => outcome, lineOf: () => undefined };
}

function locate(outcome: Outcome, compiled: Map<string, Compiled>): Outcome {
  if (outcome.kind === 'returned' || outcome.kind === 'printed') return outcome;
  const isStop = outcome.kind === 'stopped';
  // The compiler's own errors are about the source already.
  if (isStop && outcome.reason === 'syntax') return outcome;
  const { at } = outcome;
  const thrownAt = at && compiled.get(at.file)?.placeOf({ line: at.line, column: at.column ?? 1 });
  const file = at && compiled.get(at.file);
  if (outcome.kind === 'threw' && file && /^(Type|Reference)Error/.test(outcome.message))
    return { ...outcome, message: file.inOwnNames(outcome.message), at: thrownAt };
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
