import { randomBytes } from 'node:crypto';
import { type Course, hiddenSeed, PUBLISHED_SEED } from '../course/course.ts';
import type { Language } from '../text/language.ts';
import { authoringMessages } from '../text/messages/authoring.ts';
import { asLines } from './files.ts';

export const newSeed = (): string => `seed-${randomBytes(16).toString('hex')}`;

export const seedFile = (seed: string, language: Language): string =>
  asLines(`# ${authoringMessages[language].seedComment}`, `seed: ${seed}`);

/** The course's seed if it is private, or else a new one that is yet to be saved. */
export function privateSeed(course: Course): string {
  const seed = hiddenSeed(course);
  return seed === PUBLISHED_SEED ? newSeed() : seed;
}
