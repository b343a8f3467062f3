import type { Language } from '../../base/language.ts';
import type { Assignment } from '../../course/assignment.ts';
import { type Course, refuseEdition } from '../../course/course.ts';
import { privateSeed, saveSeed } from '../seed.ts';
import { requireFolder } from '../write.ts';
import { buildEdition } from './edition.ts';
import { checkEditionFolder, planUpdate } from './edition-folder.ts';

export interface Release {
  /** The exercises in it. */
  ids: string[];
  /** What lies in `exercises/` and is no spec. */
  leftOut: string[];
  /** Files that were edited in the edition, and stay so. */
  kept: string[];
  hasNewSeed: boolean;
}

/** Writes the students' edition into `dir`, or throws with nothing written. */
export async function release(
  course: Course,
  dir: string,
  through: Assignment | undefined,
  language: Language,
): Promise<Release> {
  requireFolder(dir);
  refuseEdition(course);
  checkEditionFolder(course, dir);
  const seed = privateSeed(course);
  const { files, ids, leftOut } = await buildEdition(course, through, seed, course.settings.language ?? language);
  const { kept, apply } = planUpdate(dir, files);
  const hasNewSeed = saveSeed(course, seed, language);
  apply();
  return { ids, leftOut, kept, hasNewSeed };
}
