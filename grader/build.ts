// Bundles the grader into dist/, since loading hundreds of small modules would take most of a check's time.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { LATE_LIBRARIES, PACKAGE_DIR } from './installation.ts';

const DIST = join(PACKAGE_DIR, 'dist');
const COMMON = {
  absWorkingDir: PACKAGE_DIR,
  outdir: DIST,
  bundle: true,
  write: false,
  metafile: true,
  platform: 'node',
  target: 'node20.20',
  minifyWhitespace: true,
  legalComments: 'none',
} as const satisfies BuildOptions;

/** The licences of the libraries that end up inside the bundle. */
function licences(...builds: Metafile[]): string {
  const folders = new Set(
    builds
      .flatMap(({ inputs }) => Object.keys(inputs))
      .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const files = readdirSync(join(PACKAGE_DIR, folder));
    const file =
      files.find((name) => /^licen[cs]e/i.test(name)) ?? files.find((name) => /^readme/i.test(name)) ?? 'package.json';
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(PACKAGE_DIR, folder, file), 'utf8')}`;
  });
  return texts.join(`\n${'-'.repeat(80)}\n`);
}

const [cli, worker, pages] = await Promise.all([
  build({
    ...COMMON,
    entryPoints: ['grader/cli/main.ts', 'grader/cli/autograder.ts'],
    format: 'esm',
    splitting: true,
    mainFields: ['module', 'main'],
    external: ['tsx', 'esbuild', 'typescript'],
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
  }),
  build({
    ...COMMON,
    entryPoints: [
      { in: 'grader/sandbox/worker/main.ts', out: 'worker' },
      ...LATE_LIBRARIES.map((name) => ({ in: createRequire(import.meta.url).resolve(name), out: basename(name) })),
    ],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  }),
  build({
    ...COMMON,
    entryPoints: [
      { in: 'grader/report/html/browser/live.ts', out: 'live' },
      { in: 'grader/report/html/live.css', out: 'live' },
      { in: 'grader/report/html/browser/main.ts', out: 'report' },
      { in: 'grader/report/html/report.css', out: 'report' },
      { in: 'grader/report/html/page.css', out: 'page' },
      { in: 'grader/report/html/copies.css', out: 'copies' },
    ],
    platform: 'browser',
    target: 'es2023',
    charset: 'utf8',
    minify: true,
  }),
]);
const files = new Map(
  [cli, worker, pages].flatMap(({ outputFiles }) => outputFiles).map(({ path, text }) => [basename(path), text]),
);
files.set('LICENSES.txt', licences(cli.metafile, worker.metafile));
// bin.js passes in what identifies the sources. It is written last, so a build that was cut short never counts as fresh.
files.set('stamp', readFileSync(0, 'utf8'));

mkdirSync(DIST, { recursive: true });
for (const [name, text] of files) writeFileSync(join(DIST, name), text, { fsync: false });
for (const name of readdirSync(DIST))
  if (name.endsWith('.js') && !files.has(name)) rmSync(join(DIST, name), { force: true });
