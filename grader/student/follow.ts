// Which exercise `watch` shows after a save.
import type { Course } from '../course/course.ts';
import { checkWork, currentAmong, firstUnfinished, hasPassed, type Standing } from './work.ts';

export interface Watched {
  /** Absent once the whole course passes. */
  current?: Standing;
  /** The exercise that was left because it has just passed. */
  finished?: Standing;
  /** How many exercises passed when they were last all checked. Absent while one named exercise is watched. */
  passed?: number;
  /** Set when they have just been. */
  all?: Standing[];
}

/** Stays on the `named` exercises. Without any, moves on to the first that does not pass whenever the current one does. */
export async function follow(course: Course, named: string[] | undefined, before: Watched): Promise<Watched> {
  const ids = named ?? (before.current && [before.current.verdict.id]);
  const standing = ids && currentAmong(await checkWork(course, ids));
  if (named !== undefined || (standing && !hasPassed(standing))) return { current: standing, passed: before.passed };
  const all = await checkWork(course);
  return { current: firstUnfinished(all), finished: standing, passed: all.filter(hasPassed).length, all };
}
