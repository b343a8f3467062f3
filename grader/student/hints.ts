import type { Course } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { readLocal, writeLocal } from '../course/local-state.ts';

/** Reveals one more hint, and gives how many the student has now seen. */
export async function revealHint(course: Course, { id, hints }: Exercise): Promise<number> {
  const seen = Math.min(hints.length, (Number.parseInt(readLocal(course, `hints/${id}`), 10) || 0) + 1);
  await writeLocal(course, `hints/${id}`, String(seen));
  return seen;
}
