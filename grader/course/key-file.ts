import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Message } from 'esbuild';
import { messageOf, type Problem, problem } from '../base/problem.ts';
import { sourceLineOf } from '../sandbox/source-map.ts';
import type { Exercise } from './exercise.ts';
import { providedToKey } from './key-supplies.ts';
import { specMessages } from './messages.ts';

/** An author's key file, run in this process: it is trusted, and must never enter a sealed one. */
export interface KeyFile {
  /** Its path inside the course. */
  file: string;
  exported: unknown;
  /** Every file that it was built from. */
  sources: string[];
  /** The error for something that the key's code threw, with the author's file and line. */
  blame(error: unknown): Problem;
}

export const keyFileOf = (id: string): string => `solutions/${id}.key.ts`;

/** Bundled in memory: an import would be cached for the life of `watch`, and would leave solvers in tsx's cache. */
export async function loadKeyFile(
  courseDir: string,
  { id, provided }: Pick<Exercise, 'id' | 'provided'>,
): Promise<KeyFile | undefined> {
  const file = keyFileOf(id);
  const path = join(courseDir, file);
  if (!existsSync(path)) return undefined;
  const url = JSON.stringify(pathToFileURL(path));
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    absWorkingDir: courseDir,
    outfile: 'key.js',
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    tsconfigRaw: {},
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [providedToKey(courseDir, provided)],
    define: { 'import.meta.url': url, 'import.meta.dirname': JSON.stringify(join(courseDir, 'solutions')) },
    // A key's prints go to standard error, which keeps `--json` clean.
    banner: {
      js: `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(${url});
           const console = new (require('node:console').Console)(process.stderr);`,
    },
  }).catch((error: { errors?: Message[] }) => {
    const { location, text = messageOf(error) } = error.errors?.[0] ?? {};
    throw problem(
      specMessages,
      (m) => `${location ? `${location.file}:${location.line}` : file}: ${m.brokenKey(text)}`,
    );
  });
  const [map = '', code = ''] = outputFiles.map(({ text }) => text);

  function blame(error: unknown): Problem {
    const [, line, column] = /hanamaru-key:(\d+):(\d+)/.exec((error instanceof Error && error.stack) || '') ?? [];
    const origin = line && sourceLineOf(map, Number(line), Number(column));
    const place = origin ? `${origin.file}:${origin.line}` : file;
    return problem(specMessages, (m) => `${place}: ${m.brokenKey(messageOf(error))}`);
  }

  const source = Buffer.from(`${code}\n//# sourceURL=hanamaru-key`).toString('base64');
  const module: { default?: unknown } = await import(`data:text/javascript;base64,${source}`).catch(
    (error: unknown) => {
      throw blame(error);
    },
  );
  const sources = Object.keys(metafile.inputs)
    .filter((input) => !input.startsWith('provided:'))
    .map((input) => resolve(courseDir, input));
  return { file, exported: module.default, sources, blame };
}
