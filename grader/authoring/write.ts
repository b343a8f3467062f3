// Writing what `new`, `init`, `release` and `gradescope` have made, without harm to what is there.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { realPathOf } from '../base/paths.ts';
import { problem } from '../base/problem.ts';
import { type FilesToWrite, modeOf } from './files.ts';
import { authoringMessages } from './messages.ts';

const MAX_PATHS_NAMED = 8;

export const listed = (paths: string[]): string =>
  [...paths.slice(0, MAX_PATHS_NAMED), ...(paths.length > MAX_PATHS_NAMED ? ['…'] : [])].join(', ');

/** The folder need not exist yet. */
export function requireFolder(dir: string): void {
  if (existsSync(dir) && !statSync(dir).isDirectory()) throw problem(authoringMessages, (m) => m.notAFolder(dir));
}

/** What is in the way of a file: anything in its place, or something other than a real folder above it. */
export function obstacleTo(dir: string, path: string): string | undefined {
  const steps = path.split('/');
  for (let depth = 1; depth <= steps.length; depth++) {
    const stats = lstatSync(join(dir, ...steps.slice(0, depth)), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isDirectory()) return steps.slice(0, depth).join('/');
  }
  return path;
}

export function writeFiles(dir: string, files: FilesToWrite): void {
  for (const [path, content] of Object.entries(files))
    writeFileSync(join(dir, path), content, { mode: modeOf(content), fsync: false });
}

/** Writes all of the files, or none. */
export function createFiles(dir: string, files: FilesToWrite): void {
  const taken = Object.keys(files).filter((path) => obstacleTo(realPathOf(dirname(join(dir, path))), basename(path)));
  if (taken.length > 0) throw problem(authoringMessages, (m) => m.inTheWay(dir, listed(taken)));
  writeFiles(dir, files);
}
