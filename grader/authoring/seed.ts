import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Language } from '../base/language.ts';
import { COURSE_KEY_FILE, type Course, hiddenSeed, PUBLISHED_SEED } from '../course/course.ts';
import { asLines } from './files.ts';
import { authoringMessages } from './messages.ts';

export const newSeed = (): string => `seed-${randomBytes(16).toString('hex')}`;

export const seedFile = (seed: string, language: Language): string =>
  asLines(`# ${authoringMessages[language].seedComment}`, `seed: ${seed}`);

/** The course's seed if it is private, or else a new one that is yet to be saved. */
export function privateSeed(course: Course): string {
  const seed = hiddenSeed(course);
  return seed === PUBLISHED_SEED ? newSeed() : seed;
}

/** Gives the course this seed. False if it had it already. */
export function saveSeed(course: Course, seed: string, language: Language): boolean {
  if (seed === hiddenSeed(course)) return false;
  writeFileSync(join(course.dir, COURSE_KEY_FILE), seedFile(seed, language));
  return true;
}
