import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isClutter } from '../submission/tree.ts';

/** Files to be written, by `/`-separated path. */
export type FilesToWrite = Record<string, string | Buffer>;

/** The file at `path` inside `dir`, or all that the folder there holds, without clutter. */
export function readFiles(dir: string, path: string): FilesToWrite {
  const place = join(dir, path);
  if (!existsSync(place)) return {};
  if (!statSync(place).isDirectory()) return { [path]: readFileSync(place) };
  const names = readdirSync(place).filter((name) => !isClutter(name));
  return Object.assign({}, ...names.sort().map((name) => readFiles(dir, posix.join(path, name))));
}

export const under = (folder: string, files: FilesToWrite): FilesToWrite =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

/** A script is a file that says what runs it. */
export const modeOf = (content: FilesToWrite[string]): number => (String(content.slice(0, 2)) === '#!' ? 0o755 : 0o644);

export const asJson = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;
export const asLines = (...lines: string[]): string => `${lines.join('\n')}\n`;
