// The files that a course gives to an exercise's code, from under `exercises/`.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode } from '../base/decode.ts';
import { isInside, realPathOf } from '../base/paths.ts';
import type { Supplies } from '../sandbox/bundle.ts';
import type { Source } from '../sandbox/compile.ts';
import type { Data } from '../sandbox/protocol.ts';
import { flaw, type Reject } from './flaws.ts';

/** Specs, and an edition's answers, have those places. */
const RESERVED = /^answers\/|^[^/]+\.ya?ml$/i;

export const providedFile = (courseDir: string, path: string): string => join(courseDir, 'exercises', path);

/** The paths in their plain form. `workFiles` are the names that students' own files have. */
export function checkProvided(courseDir: string, written: string[], workFiles: string[], reject: Reject): string[] {
  const folder = realPathOf(join(courseDir, 'exercises'));
  return written.map((each, index) => {
    const path = posix.normalize(each.replaceAll('\\', '/'));
    const file = providedFile(courseDir, path);
    const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
    if (!isFile || /^(\/|\.\.\/)/.test(path) || !isInside(folder, realPathOf(file)))
      throw reject(flaw(['provide', index], (m) => m.notProvidable(each)));
    if (RESERVED.test(path) || workFiles.includes(path.replace(/\.[cm]?[jt]s$/, '')))
      throw reject(flaw(['provide', index], (m) => m.nameTaken(each)));
    return path;
  });
}

/** The one of `provided` that an import of `wanted` means. */
export function importedAmong(provided: string[], wanted: string): string | undefined {
  const stem = wanted.replace(/\.([cm]?)js$/, '.$1ts');
  const names = [stem, wanted, ...['.ts', '.js', '.json', '/index.ts', '/index.js'].map((ending) => wanted + ending)];
  return names.flatMap((name) => provided.find((path) => path.toLowerCase() === name.toLowerCase()) ?? [])[0];
}

/** Each file is read once, when it is first wanted. */
export function providing(courseDir: string, provided: string[]): Pick<Supplies, 'fileAt' | 'data'> {
  const bytesOf = (path: string): Buffer => readFileSync(providedFile(courseDir, path));
  const sources = new Map<string, Source>();
  let data: Data | undefined;
  return {
    fileAt(wanted) {
      const path = importedAmong(provided, wanted);
      if (path === undefined) return undefined;
      const source = sources.get(path) ?? { path: `/${path}`, text: decode(bytesOf(path)), isCourse: true };
      sources.set(path, source);
      return source;
    },
    data() {
      data ??= Object.fromEntries(provided.map((path) => [path, bytesOf(path)]));
      return data;
    },
  };
}
