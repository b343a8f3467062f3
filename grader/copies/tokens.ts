// What is left of code without the things that are easy to change: names, comments, layout, types and imports.
import { TokenHash } from '@dodona/dolos-core';
import { afterBrackets, afterType, lexemesOf } from './lexemes.ts';

export interface Tokens {
  hashes: number[];
  /** The line of each, from 1. */
  lines: number[];
}

const hasher = new TokenHash();
const hashOf = (text: string): number => hasher.hashToken(text);
const wordsIn = (text: string): string[] => text.split(/\s+/);
const hashesOf = (words: string[]): [string, number][] => words.map((word) => [word, hashOf(word)]);

const [NAME, NUMBER, TEXT, CALL] = wordsIn('name number text call').map(hashOf) as [number, number, number, number];
const LEFT_OUT = -1;

const KEPT = new Map([
  ...hashesOf(
    wordsIn(`if else for of in while do break continue return switch case try catch finally throw new class this
      typeof instanceof yield await true false null undefined NaN Infinity 0 1 2
      Math Number Array Object String Set Map JSON console
      = == != < > <= + - * / % ** ++ -- += -= *= /= %= && || ?? ! ? : . ... => [ ] { & | ^ ~`),
  ),
  ...wordsIn('; , ( ) } const let var function export default').map((word): [string, number] => [word, LEFT_OUT]),
  ['===', hashOf('==')],
  ['!==', hashOf('!=')],
  ['?.', hashOf('.')],
]);

/** The built-in names that follow a dot, which nobody can rename. */
const MEMBERS = new Map(
  hashesOf(
    [Math, Number, Object, Array, Array.prototype, String.prototype, Number.prototype, Map.prototype, Set.prototype]
      .flatMap((owner) => Object.getOwnPropertyNames(owner))
      .filter((name) => name !== 'name'),
  ),
);

/** After these, `{` opens an object. */
const BEFORE_OBJECT = new Set(wordsIn('= ( [ , : ? ?? || && ... return const let var'));
const WORD = /^[^\0-#%-/:-@[-^`{-\x7f]/;
const isWord = (text = ''): boolean => WORD.test(text);

/** An open bracket. `colonsDue` counts the `?` and `case` in it that still lack their colon. */
interface Bracket {
  isObject: boolean;
  colonsDue: number;
}

export function codeTokensOf(code: string): Tokens {
  const { texts, lines } = lexemesOf(code);
  const tokens: Tokens = { hashes: [], lines: [] };
  const outer: Bracket[] = [];
  let bracket: Bracket = { isObject: false, colonsDue: 0 };

  for (let at = 0; at < texts.length; ) {
    const text = texts[at] as string;
    const before = at > 0 ? (texts[at - 1] as string) : '';
    const isAnnotation = text === ':' && !bracket.isObject && bracket.colonsDue === 0;
    const next = isAnnotation ? afterType(texts, at + 1) : afterTypeSyntax(texts, at, text, before);
    if (next > at) {
      at = next;
      continue;
    }

    let hash = hashOfLexeme(text, before);
    if (text === '(' || text === '[' || text === '{') {
      outer.push(bracket);
      bracket = { isObject: text === '{' && BEFORE_OBJECT.has(before), colonsDue: 0 };
      if (text === '{' && !bracket.isObject) hash = LEFT_OUT;
      if (text === '(' && tokens.hashes.at(-1) === NAME && isWord(before)) hash = CALL;
    } else if (text === ')' || text === ']' || text === '}') bracket = outer.pop() ?? bracket;
    else if (text === '?' || text === 'case' || (text === 'default' && texts[at + 1] === ':')) bracket.colonsDue++;
    else if (text === ':' && bracket.colonsDue > 0) bracket.colonsDue--;

    if (hash !== LEFT_OUT) {
      tokens.hashes.push(hash);
      tokens.lines.push(lines[at] as number);
    }
    at++;
  }
  return tokens;
}

function hashOfLexeme(text: string, before: string): number {
  const known = (before === '.' || before === '?.' ? MEMBERS.get(text) : undefined) ?? KEPT.get(text);
  if (known !== undefined) return known;
  const first = text[0] as string;
  if (first === '"' || first === "'" || first === '`') return TEXT;
  return first === '.' || (first >= '0' && first <= '9') ? NUMBER : NAME;
}

/** The position after an import, or after syntax that only types use. `at` itself where there is neither. */
function afterTypeSyntax(texts: string[], at: number, text: string, before: string): number {
  switch (text) {
    case 'import': {
      const length = texts.slice(at, at + 60).findIndex((each) => /^['"]/.test(each));
      return at + length + 1;
    }
    case 'interface':
      return isWord(texts[at + 1]) ? afterBrackets(texts, afterType(texts, at + 1)) : at;
    case 'type': {
      const equals = isWord(texts[at + 1]) ? afterType(texts, at + 1) : at;
      return texts[equals] === '=' ? afterType(texts, equals + 1) : at;
    }
    case 'as':
    case 'satisfies':
      return endsValue(before) && /^[\w{[]/.test(texts[at + 1] ?? '') ? afterType(texts, at + 1) : at;
    case '?':
      return texts[at + 1] === ':' ? at + 1 : at;
    case '!':
      return endsValue(before) && !isWord(texts[at + 1]) && texts[at + 1] !== '(' ? at + 1 : at;
    case '<': {
      const mayBeType = /^(number|string|boolean|[A-Z]\w*)$/.test(texts[at + 1] ?? '');
      const isType = mayBeType && /^[>[,<]$/.test(texts[at + 2] ?? '');
      const end = isType ? afterBrackets(texts, at) : at;
      return end > at + 1 && texts[end] === '(' ? end : at;
    }
    default:
      return at;
  }
}

const endsValue = (text: string): boolean => isWord(text) || text === ')' || text === ']' || text === '}';
