// Who someone is, and whether two names can be the same person's.
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { fold } from '../base/names.ts';

export const personSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  /** Other ids: a student number, a login or an e-mail address. */
  aliases: z.array(z.string()).optional(),
  /** A number that holds for one assignment only, as Moodle's do. */
  participant: z.string().optional(),
  /** Set where the `id` is such a number. */
  hasPassingId: z.boolean().optional(),
  /** The `id` was made up for anonymous marking. */
  isAnonymous: z.boolean().optional(),
  /** The folder that they were found in, where it is a section of the class. */
  section: z.string().optional(),
});

export type Person = z.output<typeof personSchema>;

/** Without accents, which downloads often drop. */
export const wordsOf = (name: string): string[] =>
  fold(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC')
    .match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** Whether they are one name but for spaces and signs, as `Team A` is `teama` in a file's name. */
export const isSameName = (a: string, b: string): boolean => wordsOf(a).join('') === wordsOf(b).join('');

/** Whether two names are different people's. Word order, a middle name, one typo or another script does not tell. */
export function contradicts(a: string | undefined, b: string | undefined): boolean {
  const [ours, theirs] = [wordsOf(a ?? ''), wordsOf(b ?? '')];
  const [joined, otherJoined] = [ours.join(''), theirs.join('')];
  if (!joined || !otherJoined || !areComparable(joined, otherJoined)) return false;
  const isReordered = isMadeOf(joined, theirs) || isMadeOf(otherJoined, ours);
  const isPart = ours.every((word) => theirs.includes(word)) || theirs.every((word) => ours.includes(word));
  return !isReordered && !isPart && !isTypo(ours, theirs);
}

export const areComparable = (a: string, b: string): boolean =>
  scriptOf(wordsOf(a).join('')) === scriptOf(wordsOf(b).join(''));

function scriptOf(name: string): string {
  if (/^[\p{sc=Latin}\d]+$/u.test(name)) return 'latin';
  return /^[ぁ-ー]+$/.test(name) ? 'kana' : 'other';
}

/** Whether `joined` is these words in some order. */
function isMadeOf(joined: string, words: string[]): boolean {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  return (
    words.join('').length === joined.length &&
    longestFirst.reduce((rest, word) => rest.replace(word, ''), joined) === ''
  );
}

/** In a shorter word, one letter makes another name: Ken and Ben. */
const SHORTEST_WORD_WITH_TYPO = 6;

function isTypo(ours: string[], theirs: string[]): boolean {
  const [word = '', ...more] = ours.filter((each) => !theirs.includes(each));
  const [other = '', ...others] = theirs.filter((each) => !ours.includes(each));
  const isSpelling = /^[a-z]+$/.test(word + other) && word.length >= SHORTEST_WORD_WITH_TYPO;
  return more.length + others.length === 0 && isSpelling && distance(word, other) === 1;
}
