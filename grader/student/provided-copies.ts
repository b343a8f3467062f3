// Copies of the provided files in `work/`, so that an editor can follow an import. No check or grade reads them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from '../base/decode.ts';
import type { Course } from '../course/course.ts';
import { providedFile } from '../course/provided.ts';
import { type Standing, workDir } from './work.ts';

const textOf = (path: string): string => decode(readFileSync(path)).replaceAll('\r\n', '\n');

/** Makes those that are missing, and gives the paths of those that differ from the course's. None is overwritten. */
export function copyProvided(course: Course, all: Standing[]): string[] {
  const provided = new Set(all.flatMap(({ suite }) => suite.exercise.provided));
  return [...provided].flatMap((path) => {
    const [original, copy] = [providedFile(course.dir, path), join(workDir(course), path)];
    if (existsSync(copy)) return textOf(copy) === textOf(original) ? [] : copy;
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, readFileSync(original), { flag: 'wx' });
    return [];
  });
}
