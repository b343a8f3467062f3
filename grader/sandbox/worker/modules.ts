import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import type { CompiledModule } from '../protocol.ts';
import { createBuiltIn } from './built-ins.ts';
import { frameName, Stopped, stopped } from './failure.ts';
import type { Realm } from './realm.ts';

const COMMONJS_NAMES = ['require', 'module', 'exports', '__filename', '__dirname'] as const;
/** `process.argv[1]` while a file is imported, and not run as the program. */
const IMPORTER = resolve('/', 'hanamaru.js');

type Exports = Record<string, unknown>;

type Importer = (specifier: string) => Promise<vm.Module>;

/** What CommonJS gives each file. */
interface Scope {
  require: { main: unknown };
  module: { exports: unknown };
  exports: unknown;
  __filename: string;
  __dirname: string;
}

interface Unit {
  source: CompiledModule;
  scope: Scope;
  body: vm.SourceTextModule | (() => void);
  hasStarted: boolean;
}

/**
 * Loads a bundle into a realm. Each file may use `import` and `require` alike, whatever it loads,
 * so that work which tsx runs under either kind of `package.json` runs here too.
 */
export class Modules {
  readonly #units: Unit[] = [];
  readonly #builtIns: Map<string, unknown>;
  readonly #linkFailures = new Map<Unit, unknown>();

  /**
   * With `isProgram`, the first file is the main one, as `require.main` and `import.meta.main` tell.
   * A file that `earlier` had too, as the very same object, is taken over and does not run again.
   */
  constructor(
    private readonly realm: Realm,
    sources: CompiledModule[],
    private readonly isProgram: boolean,
    earlier?: Modules,
  ) {
    const kept = earlier ? earlier.#units : [];
    this.#builtIns = earlier ? earlier.#builtIns : new Map();
    for (const source of sources)
      this.#units.push(kept.find((unit) => unit.source === source) ?? this.#prepare(source));
    realm.argv[1] = isProgram ? (this.#units[0] as Unit).scope.__filename : IMPORTER;
  }

  /** Runs the first file, and gives what it exports. Wrapped, since `exports` itself may have a `then`. */
  async load(): Promise<{ exports: Exports }> {
    // Linking cannot be done in the middle of a `require`, so it is all done first.
    for (const unit of this.#units) {
      if (typeof unit.body === 'function' || unit.body.status !== 'unlinked') continue;
      await unit.body
        .link((specifier, importer) => this.#link(specifier, importer))
        .catch((error) => this.#linkFailures.set(unit, error));
    }
    const entry = this.#units[0] as Unit;
    await this.#start(entry);
    return { exports: Object(this.#exportsOf(entry)) };
  }

  #prepare(source: CompiledModule): Unit {
    const filename = resolve('/', source.path);
    const module = { exports: new this.realm.global.Object() };
    const main = this.isProgram ? (this.#units[0]?.scope.module ?? module) : undefined;
    const require = Object.assign((specifier: string) => this.#require(unit, specifier), { main });
    const scope = { require, module, exports: module.exports, __filename: filename, __dirname: dirname(filename) };
    const importer: Importer = (specifier) => this.#import(unit, specifier);
    const body = source.isModule ? this.#asModule(source, scope, importer) : this.#asScript(source, scope, importer);
    const unit: Unit = { source, scope, body, hasStarted: false };
    return unit;
  }

  #asScript(source: CompiledModule, scope: Scope, importer: Importer): () => void {
    const { code, declared } = source;
    const names = COMMONJS_NAMES.filter((name) => !declared.includes(name));
    const options = {
      filename: frameName(source),
      parsingContext: this.realm.global,
      importModuleDynamically: importer,
    };
    const run = vm.compileFunction(code, names, options);
    const values = names.map((name) => scope[name]);
    return () => Reflect.apply(run, scope.exports, values);
  }

  #asModule(source: CompiledModule, scope: Scope, importer: Importer): vm.SourceTextModule {
    const { code, declared } = source;
    // A file may declare one of these itself, as in `const require = createRequire(…)`.
    const names = COMMONJS_NAMES.filter((name) => code.includes(name) && !declared.includes(name));
    const preamble = names.length > 0 ? `var {${names}}=import.meta.commonjs;` : '';
    const initializeImportMeta = (meta: ImportMeta): void => {
      const { __filename: filename, __dirname: dirname, require, module } = scope;
      const url = pathToFileURL(filename).href;
      const resolve = (specifier: string): string => new URL(specifier, url).href;
      Object.assign(meta, { commonjs: scope, url, filename, dirname, resolve, main: require.main === module });
    };
    return new vm.SourceTextModule(`${preamble}\n${code}`, {
      identifier: frameName(source),
      context: this.realm.global,
      lineOffset: -1,
      importModuleDynamically: importer,
      initializeImportMeta,
    });
  }

  #resolve(from: Unit, specifier: string): Unit | { builtIn: unknown } {
    if (!specifier.startsWith('.') && !Object.hasOwn(from.source.imports, specifier)) {
      const name = specifier.replace(/^node:/, '');
      if (name === 'module' || !this.#builtIns.has(name))
        this.#builtIns.set(name, createBuiltIn(specifier, this.realm, from.scope.require));
      return { builtIn: this.#builtIns.get(name) };
    }
    const target = from.source.imports[specifier] ?? stopped('refused-import', specifier);
    if (typeof target !== 'number') throw new Stopped(target);
    return this.#units[target] as Unit;
  }

  /** Runs a file if it has not been started. All of it but a top-level `await` has run when this returns. */
  #start(unit: Unit): Promise<void> | undefined {
    if (this.#linkFailures.has(unit)) throw this.#linkFailures.get(unit);
    const { body, hasStarted } = unit;
    unit.hasStarted = true;
    if (typeof body === 'function') return hasStarted ? undefined : void body();
    const evaluation = body.status === 'linked' ? body.evaluate() : undefined;
    if (body.status !== 'errored') return evaluation;
    evaluation?.catch(() => {});
    throw body.error;
  }

  #exportsOf({ body, scope }: Unit): unknown {
    const hasNamedExports = typeof body !== 'function' && Object.getOwnPropertyNames(body.namespace).length > 0;
    return hasNamedExports ? body.namespace : scope.module.exports;
  }

  #require(from: Unit, specifier: string): unknown {
    const target = this.#resolve(from, String(specifier));
    if ('builtIn' in target) return target.builtIn;
    void this.#start(target);
    return this.#exportsOf(target);
  }

  #link(specifier: string, importer: vm.Module): vm.Module {
    return this.#moduleFor(this.#units.find(({ body }) => body === importer) as Unit, specifier);
  }

  async #import(from: Unit, specifier: string): Promise<vm.Module> {
    const module = this.#moduleFor(from, specifier);
    if (module.status === 'unlinked') await module.link((next, importer) => this.#link(next, importer));
    await module.evaluate();
    return module;
  }

  #moduleFor(from: Unit, specifier: string): vm.Module {
    const target = this.#resolve(from, specifier);
    if ('body' in target && this.#linkFailures.has(target)) throw this.#linkFailures.get(target);
    if ('body' in target && typeof target.body !== 'function' && !target.source.isCommonJs) return target.body;

    // What a script exports is known only once it has run, so it offers every name that the importer could ask for.
    const names = new Set(['default', ...from.source.words]);
    names.delete('then');
    const wrapper: vm.SyntheticModule = new vm.SyntheticModule(
      [...names],
      () => {
        const value = this.#require(from, specifier);
        const exports: Exports = Object(value);
        for (const name of names) wrapper.setExport(name, memberOf(exports, name));
        wrapper.setExport('default', exports.__esModule && 'default' in exports ? exports.default : value);
      },
      { context: this.realm.global },
    );
    return wrapper;
  }
}

/** A function's `caller` and `arguments` throw when they are read. */
function memberOf(exports: Exports, name: string): unknown {
  try {
    return exports[name];
  } catch {
    return undefined;
  }
}
