// Writing what `new`, `init`, `release` and `gradescope` have made, without harm to what is there.

import { existsSync, lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { type Files, modeOf } from '../authoring/files.ts';
import { seedFile } from '../authoring/seed.ts';
import { COURSE_KEY_FILE, hiddenSeed } from '../course/course.ts';
import { sentence } from '../report/terminal/screen.ts';
import { authoringMessages } from '../text/messages/authoring.ts';
import { problem } from '../text/problem.ts';
import type { Invocation } from './invocation.ts';
import { realPathOf } from './paths.ts';

const MAX_PATHS_NAMED = 8;

export const listed = (paths: string[]): string =>
  [...paths.slice(0, MAX_PATHS_NAMED), ...(paths.length > MAX_PATHS_NAMED ? ['…'] : [])].join(', ');

/** The folder that the person named, which need not exist yet. */
export function folderOperand(invocation: Invocation): string {
  const dir = invocation.path(invocation.operands[0] ?? '');
  if (existsSync(dir) && !statSync(dir).isDirectory()) throw problem(authoringMessages, (m) => m.notAFolder(dir));
  return dir;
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

export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files))
    writeFileSync(join(dir, path), content, { mode: modeOf(content), fsync: false });
}

/** Writes all of the files, or none. */
export function createFiles(dir: string, files: Files): void {
  const taken = Object.keys(files).filter((path) => obstacleTo(realPathOf(dirname(join(dir, path))), basename(path)));
  if (taken.length > 0) throw problem(authoringMessages, (m) => m.inTheWay(dir, listed(taken)));
  writeFiles(dir, files);
}

/** Gives the course this seed, unless it has it already, and says so. */
export function saveSeed(invocation: Invocation, seed: string): void {
  const { course, language } = invocation;
  if (seed === hiddenSeed(course)) return;
  writeFileSync(join(course.dir, COURSE_KEY_FILE), seedFile(seed, language));
  invocation.print([...sentence(authoringMessages[language].seedReplaced(COURSE_KEY_FILE), invocation.screen), '']);
}
