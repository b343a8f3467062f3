// What the grader keeps for itself in a course, such as cached answers and the hints seen. Losing it does no harm.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../base/decode.ts';
import type { Course } from './course.ts';

export const localPath = (course: Course, name: string): string => join(course.dir, '.hanamaru', name);

export function readLocal(course: Course, name: string): string {
  return existsSync(localPath(course, name)) ? decode(readFileSync(localPath(course, name))) : '';
}

/** Does nothing where the course is read-only. */
export async function writeLocal(course: Course, name: string, text: string): Promise<void> {
  const { writeFileSync } = await import('atomically');
  try {
    if (!existsSync(localPath(course, '.gitignore')))
      writeFileSync(localPath(course, '.gitignore'), '*\n', { fsync: false, timeout: 0 });
    writeFileSync(localPath(course, name), text, { fsync: false, timeout: 0 });
  } catch {}
}
