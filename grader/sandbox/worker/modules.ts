import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import { unescapeUnicode } from '../../text/unescape.ts';
import type { CompiledModule } from '../protocol.ts';
import { createBuiltIn } from './built-ins.ts';
import { frameName, Stopped, stopped } from './failure.ts';
import type { Realm } from './realm.ts';

const COMMONJS_NAMES = ['require', 'module', 'exports', '__filename', '__dirname'] as const;
/** Saves trying a module as a script, where `await (…)` would even pass for a call. */
const LOOKS_LIKE_MODULE = /\bexport[{*]|\bawait[([`+/-]/;
const WORDS = /[\p{ID_Continue}$]+/gu;

type Exports = Record<string, unknown>;

interface Unit {
  source: CompiledModule;
  scope: Record<(typeof COMMONJS_NAMES)[number], unknown> & { module: { exports: unknown } };
  /** A file with `import`, `export` or top-level `await` is a module. Any other is a script, as in CommonJS. */
  body: vm.SourceTextModule | (() => void);
  hasStarted: boolean;
}

/**
 * Loads a bundle into a realm. Each file may use `import` and `require` alike, whatever it loads,
 * so that work which tsx runs under either kind of `package.json` runs here too.
 */
export class Modules {
  readonly #units: Unit[] = [];
  readonly #builtIns = new Map<string, unknown>();
  readonly #linkFailures = new Map<Unit, unknown>();

  /** With `isProgram`, the first file is the main one, as `require.main` and `import.meta.main` tell. */
  constructor(
    private readonly realm: Realm,
    sources: CompiledModule[],
    private readonly isProgram: boolean,
  ) {
    for (const source of sources) this.#units.push(this.#prepare(source));
    if (isProgram) realm.process.argv.push(String(this.#units[0]?.scope.__filename));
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
    const { global } = this.realm;
    const { code } = source;
    const filename = resolve('/', source.path);
    const module = { exports: new global.Object() };
    const require = Object.assign((specifier: string) => this.#require(unit, specifier), {
      main: this.isProgram ? (this.#units[0]?.scope.module ?? module) : undefined,
    });
    const scope = { require, module, exports: module.exports, __filename: filename, __dirname: dirname(filename) };
    const importModuleDynamically = (specifier: string) => this.#import(unit, specifier);
    const name = frameName(source.path);

    const asScript = (): (() => void) => {
      const run = vm.compileFunction(code, COMMONJS_NAMES, {
        filename: name,
        parsingContext: global,
        importModuleDynamically,
      });
      return () =>
        Reflect.apply(
          run,
          scope.exports,
          COMMONJS_NAMES.map((key) => scope[key]),
        );
    };
    const asModule = (names: string[]): vm.SourceTextModule =>
      new vm.SourceTextModule(`${names.length > 0 ? `var {${names}}=import.meta.commonjs;` : ''}\n${code}`, {
        identifier: name,
        context: global,
        lineOffset: -1,
        importModuleDynamically,
        initializeImportMeta: (meta) => {
          const main = require.main === module;
          Object.assign(meta, {
            commonjs: scope,
            url: pathToFileURL(filename).href,
            filename,
            dirname: scope.__dirname,
            main,
          });
        },
      });

    // A name that the file declares itself, as in `const require = createRequire(…)`, does not compile twice.
    const undeclared = (): string[] =>
      COMMONJS_NAMES.filter((key) => code.includes(key) && tryTo(() => asModule([key])));
    const body =
      (!source.isCommonJs && LOOKS_LIKE_MODULE.test(code) ? undefined : tryTo(asScript)) ?? asModule(undeclared());
    const unit: Unit = { source, scope, body, hasStarted: false };
    return unit;
  }

  #resolve(from: Unit, specifier: string): Unit | { builtIn: unknown } {
    if (!specifier.startsWith('.')) {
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
    const names = new Set(['default', ...(unescapeUnicode(from.source.code).match(WORDS) ?? [])]);
    names.delete('then');
    const wrapper: vm.SyntheticModule = new vm.SyntheticModule(
      [...names],
      () => {
        const value = this.#require(from, specifier);
        const exports: Exports = Object(value);
        for (const name of names)
          wrapper.setExport(
            name,
            tryTo(() => exports[name]),
          );
        wrapper.setExport('default', exports.__esModule && 'default' in exports ? exports.default : value);
      },
      { context: this.realm.global },
    );
    return wrapper;
  }
}

function tryTo<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
