// Finds a student however their name is typed.
import type { Named } from '../../gradebook/people.ts';

const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = 0x60;

/** Without width, case, accents, signs, or the difference between the two kana. */
const searchWordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F'’]/g, '')
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
    .match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** Each name is there in both orders, for those who type it with no space. */
export function searchTextOf({ id, name = '', aliases = [], otherNames = [] }: Named): string {
  const ids = [id, ...aliases].map(searchWordsOf);
  const names = [name, ...otherNames].map(searchWordsOf).flatMap((words) => [words, words.toReversed()]);
  return [...ids, ...names].map((words) => words.join('')).join(' ');
}

/** Tells whether a `searchTextOf` holds every word that was typed. */
export function matcherOf(typed: string): (searchText: string) => boolean {
  const words = typed.split(/[\s,，、]+/).map((word) => searchWordsOf(word).join(''));
  return (searchText) => words.every((word) => searchText.includes(word));
}
