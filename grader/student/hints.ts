import type { Course } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { readLocal, writeLocal } from '../course/local-state.ts';
import type { Mend } from '../pinpoint/mend.ts';
import type { Standing } from './work.ts';

export interface Hints {
  /** Of the author's hints. */
  count: number;
  mend?: Mend;
  /** The change itself comes last of all, and never before the part has been pointed to. */
  showsMend: boolean;
  hasMore: boolean;
}

export const hintsSeen = (course: Course, { id }: Exercise): number =>
  Number.parseInt(readLocal(course, `hints/${id}`), 10) || 0;

/** Reveals one more hint. */
export async function revealHint(course: Course, { suite, mend }: Standing): Promise<Hints> {
  const { id, hints } = suite.exercise;
  const count = Math.min(hints.length, hintsSeen(course, suite.exercise) + 1);
  const wasLast = readLocal(course, `hints/${id}`) === String(count);
  const showsMend = mend !== undefined && wasLast && readLocal(course, `hints/${id}.part`) === mend.part;
  await writeLocal(course, `hints/${id}`, String(count));
  if (mend) await writeLocal(course, `hints/${id}.part`, mend.part);
  return { count, mend, showsMend, hasMore: count < hints.length || (mend !== undefined && !showsMend) };
}
