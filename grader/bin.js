#!/usr/bin/env node
// Starts the built grader. In a checkout it first rebuilds it if any source has changed, so a stale build never runs.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

// Importing these as ES modules would load every lazy part of them, streams included.
const require = createRequire(import.meta.url);
const { existsSync, readdirSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');

const sources = fileURLToPath(new URL('.', import.meta.url));

if (existsSync(join(sources, 'build.ts'))) {
  const stamp = [...filesIn(''), '../package.json', '../package-lock.json'].map(stampOf).join('');
  const stampFile = join(sources, '../dist/stamp');
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) build(stamp);
}

await import('../dist/main.js');

/** Node's own recursive listing takes three times as long. */
function filesIn(folder) {
  return readdirSync(sources + folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name,
  );
}

function stampOf(file) {
  const stats = statSync(sources + file, { throwIfNoEntry: false });
  return `${file} ${stats?.size} ${stats?.mtimeMs}\n`;
}

/** In a process of its own, which keeps tsx's loader out of this one. */
function build(stamp) {
  if (!require.resolve.paths('tsx').some((folder) => existsSync(join(folder, 'tsx')))) {
    console.error('Run "npm install" first.\n先に「npm install」を実行してください。');
    process.exit(2);
  }
  const { spawnSync } = require('node:child_process');
  const options = { cwd: sources, input: stamp, stdio: ['pipe', 2, 2] };
  if (spawnSync(process.execPath, ['--import', 'tsx', 'build.ts'], options).status !== 0) process.exit(2);
}
