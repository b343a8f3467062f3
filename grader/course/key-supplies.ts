// A key imports the reference, and runs it in the grader. There too it must find what the course provides.
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { realPathOf } from '../base/paths.ts';
import { providedPathOf } from '../sandbox/provided-path.ts';
import { importedAmong, providedFile } from './provided.ts';

const READERS = ['readFileSync', 'readFile', 'existsSync', 'createReadStream'];

export function providedToKey(courseDir: string, provided: string[]): Plugin {
  const solutions = realPathOf(join(courseDir, 'solutions'));
  const files = Object.fromEntries(provided.map((path) => [path, providedFile(courseDir, path)]));
  const redirectedFs = (specifier: string): string => `
    const files = ${JSON.stringify(files)};
    const locate = (file) => files[(${providedPathOf})(file, Object.keys(files))] ?? file;
    const redirect = (real) => ({ ...real, ...Object.fromEntries(${JSON.stringify(READERS)}.map((name) =>
      [name, (file, ...rest) => real[name](locate(file), ...rest)])) });
    const real = require(${JSON.stringify(specifier)});
    module.exports = { ...redirect(real), promises: redirect(real.promises ?? real) };`;

  return {
    name: 'provided',
    setup(build) {
      if (provided.length === 0) return;
      build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const found = importedAmong(provided, relative(solutions, join(resolveDir, path)).replaceAll(sep, '/'));
        return found === undefined ? undefined : { path: files[found] };
      });
      build.onResolve({ filter: /^(node:)?fs(\/promises)?$/ }, ({ path, namespace }) =>
        namespace === 'file' ? { path, namespace: 'provided' } : { path, external: true },
      );
      build.onLoad({ filter: /./, namespace: 'provided' }, ({ path }) => ({ contents: redirectedFs(path) }));
    },
  };
}
