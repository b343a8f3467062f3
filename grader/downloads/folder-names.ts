// What the name of a folder, or a word in the name of a file, says about it.
import { findId } from '../base/names.ts';

const VERSION =
  /^(old|new|backup|bak|drafts?|final|fixed|copy|(v|ver|version|try|attempt)[\s_-]*\d+|修正版?|最終版?)$/i;
const CONTENTS =
  /^(work|solutions?|src|lib|code|tests?|dist|build|exercises|answers?|(re)?submissions?|解答|提出物?)$/i;
const PERIOD = /^(week|part|lesson|day|unit|chapter|lab|hw|homework|assignment|task|第|課題)[\s_-]*\d*[回週章]?$/i;
const SECTION = /^(section|sec|class)[\s_-]*([a-z]|\d+)$|^(\w+[\s_-]*(組|クラス)|(組|クラス)[\s_-]*\w+)$/i;
const EXERCISE_NUMBER = /^(?:ex|exercise|problem|q|演習|問)?[\s_-]*(\d+)(?![\da-z])/i;

/** Such as `final` or `v2`. */
export const namesVersion = (word: string): boolean => VERSION.test(word) || CONTENTS.test(word);

/** Such as `old`, `src`, `week2` or `ex03`: what people call a part of some work, and not a person. */
export const namesPart = (name: string, ids: readonly string[]): boolean =>
  namesVersion(name) || PERIOD.test(name) || (/\D/.test(name) && findId(name, ids) !== undefined);

/** Such as `secA` or `2組`. */
export const namesSection = (name: string): boolean => SECTION.test(name.normalize('NFKC'));

/** The exercise whose number a name such as `03-mse` or `Exercise 3` begins with. */
export function exerciseNumbered(name: string, ids: readonly string[]): string | undefined {
  const number = EXERCISE_NUMBER.exec(name)?.[1];
  return number && findId(number, ids);
}
