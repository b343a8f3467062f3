// The npm packages that a course lets an exercise's code import.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, problem } from '../base/problem.ts';
import type { Supplies } from '../sandbox/bundle.ts';
import type { Stop } from '../sandbox/outcome.ts';
import type { CompiledModule } from '../sandbox/protocol.ts';
import { flaw, type Reject } from './flaws.ts';
import { specMessages } from './messages.ts';

const NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;
/** No step of the path starts with a dot, so none leads out of the package. */
const ASKED_FOR =
  /(?:\(|\bfrom|\bimport)\s*["'`](?<specifier>(?<name>(?:@[\w.-]+\/)?[\w.-]+)(?:\/[\w-][\w.-]*)*)["'`]/g;
const MAX_PARTS = 50;

/** Where Node would find a package from the course. */
export function packageDir(courseDir: string, name: string): string | undefined {
  const dir = join(courseDir, 'node_modules', name);
  if (existsSync(dir)) return dir;
  return dirname(courseDir) === courseDir ? undefined : packageDir(dirname(courseDir), name);
}

export function checkPackages(courseDir: string, names: string[], isEdition: boolean, reject: Reject): string[] {
  const index = names.findIndex((name) => !NAME.test(name) || !packageDir(courseDir, name));
  if (index < 0) return names;
  const name = names[index] as string;
  throw reject(
    flaw(['packages', index], (m) => m.notInstalled(name, isEdition ? 'npm install' : `npm install ${name}`)),
  );
}

/** So that each is compiled once for a class. */
const compiled = new Map<string, Promise<CompiledModule | Stop>>();

export function offering(courseDir: string, packages: string[]): Pick<Supplies, 'packagesIn' | 'compiledPackage'> {
  return {
    packagesIn(code) {
      const found = packages.length > 0 ? [...code.matchAll(ASKED_FOR)] : [];
      const offered = found.flatMap(({ groups = {} }) =>
        packages.includes(groups.name as string) ? (groups.specifier as string) : [],
      );
      return [...new Set(offered)].slice(0, MAX_PARTS);
    },
    compiledPackage(specifier) {
      const key = JSON.stringify([courseDir, packages, specifier]);
      const module = compiled.get(key) ?? compile(courseDir, packages, specifier);
      compiled.set(key, module);
      return module;
    },
  };
}

async function compile(courseDir: string, packages: string[], specifier: string): Promise<CompiledModule | Stop> {
  const { build } = await import('esbuild');
  try {
    const { outputFiles } = await build({
      entryPoints: [specifier],
      absWorkingDir: courseDir,
      bundle: true,
      write: false,
      format: 'cjs',
      platform: 'node',
      mainFields: ['main', 'module'],
      // They are loaded beside it, so that a class of theirs is the same one in both.
      external: packages.filter((name) => !`${specifier}/`.startsWith(`${name}/`)),
      tsconfigRaw: {},
      legalComments: 'none',
      logLevel: 'silent',
    });
    const code = outputFiles[0]?.text ?? '';
    const path = `/node_modules/${specifier}`;
    return { path, isCourse: true, code, isModule: false, isCommonJs: true, words: [], declared: [], imports: {} };
  } catch (error) {
    if (packages.includes(specifier)) throw problem(specMessages, (m) => m.brokenPackage(specifier, messageOf(error)));
    return { kind: 'stopped', reason: 'missing-import', detail: specifier };
  }
}
