// The zip that a student hands in: the files that were just checked, with all that they import.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { zipOf } from '../base/zip-of.ts';
import type { Assignment } from '../course/assignment.ts';
import type { Course } from '../course/course.ts';
import type { Standing } from './work.ts';

export interface Zipped {
  path: string;
  files: string[];
}

/** Work that fails is zipped too, since it may earn part of the points. Undefined if nothing has been started. */
export async function zipWork(
  course: Course,
  assignment: Assignment | undefined,
  all: Standing[],
): Promise<Zipped | undefined> {
  const started = all.filter(({ verdict }) => verdict.status !== 'missing');
  const used = started.flatMap(({ verdict: { file, imports = [] } }) => (file ? [file, ...imports] : []));
  const { sources } = all[0] as Standing;
  const files = [...new Set(used)].filter((file) => Object.hasOwn(sources, file));
  if (files.length === 0) return undefined;

  const path = join(course.dir, 'handin', `${assignment?.id ?? 'work'}.zip`);
  const zip = await zipOf(files.map((file) => ({ path: `work/${file}`, content: () => sources[file] as string })));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zip);
  return { path, files };
}
