// A run over the course's own code is a trial, whose grades nobody needs to keep.
import { join } from 'node:path';
import { isInside, realPathOf } from '../base/paths.ts';
import type { Run } from './gradebook.ts';
import type { Results } from './results.ts';

/** A real class is no trial, wherever it was unzipped. */
export function isTrial(courseDir: string, { path, layout }: Pick<Run, 'path' | 'layout'>): boolean {
  const home = realPathOf(courseDir);
  const isOwnWork = [home, join(home, 'solutions'), join(home, 'work')].includes(path) && layout === 'student';
  return isOwnWork || (isInside(join(home, 'examples', 'class'), path) && ['student', 'folders'].includes(layout));
}

/** Release 0.1.0 marked more runs as trials than are, so its mark alone is not believed. */
export function holdsTrial({ trial, course, runs }: Results): boolean {
  return trial === true && runs.every((run) => run.layout === 'stored' || isTrial(course.path, run));
}
