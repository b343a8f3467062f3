// Splits code into words and signs, and finds where a type ends. It never fails, whatever the code.

const NUMBER = /\.?\d[\d_]*(?:\.\d*)?(?:[eE][-+]?\d+|\w*)/;
const NAME = /[\w$\u00a1-\u2fff\u3001-\ufefe]+/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
/** One that is never closed ends with its line. */
const STRING = /'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?/;
const TEMPLATE = /`(?:[^`\\]|\\[\s\S])*`/;
const SIGN = /\.\.\.|=>|[=!]==?|\+\+|--|\*\*|&&|\|\||\?[?.]|[-+*/%<]=|\S/;
/** One expression, since a full tokenizer would take most of the search's time. */
const LEXEME = new RegExp(
  [NUMBER, NAME, /\n/, COMMENT, STRING, TEMPLATE, SIGN].map(({ source }) => source).join('|'),
  'g',
);

export interface Lexemes {
  texts: string[];
  /** The line of each, from 1. */
  lines: number[];
}

/** Without comments. */
export function lexemesOf(code: string): Lexemes {
  const texts: string[] = [];
  const lines: number[] = [];
  let line = 1;
  for (const text of code.match(LEXEME) ?? []) {
    if (text === '\n') {
      line++;
      continue;
    }
    const isComment = text[0] === '/' && (text[1] === '/' || text[1] === '*');
    if (!isComment) {
      texts.push(text);
      lines.push(line);
    }
    if (text[0] === '`' || (isComment && text[1] === '*')) line += text.split('\n').length - 1;
  }
  return { texts, lines };
}

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}', '<': '>' }));
const TYPE_PREFIXES = new Set(['readonly', 'keyof', 'typeof', '|', '-']);
const TYPE_JOINS = new Set(['|', '&', '.', 'is']);
/** So that a bracket that is never closed hides no more than this. */
const LONGEST_TYPE = 200;

/** The position after the bracket that closes the one at `start`, or after `start` if there is none. */
export function afterBrackets(texts: string[], start: number): number {
  const opener = texts[start] ?? '';
  const closer = CLOSERS.get(opener);
  const end = closer ? Math.min(texts.length, start + LONGEST_TYPE) : start;
  for (let at = start, depth = 0; at < end; at++) {
    if (texts[at] === opener) depth++;
    else if (texts[at] === closer && --depth === 0) return at + 1;
  }
  return start + 1;
}

/** The position after the type that begins at `start`. */
export function afterType(texts: string[], start: number): number {
  let at = start;
  for (;;) {
    while (TYPE_PREFIXES.has(texts[at] ?? '')) at++;
    const mayBeFunction = texts[at] === '(';
    at = afterBrackets(texts, at);
    if (texts[at] === '<') at = afterBrackets(texts, at);
    while (texts[at] === '[' && texts[at + 1] === ']') at += 2;
    const goesOn = TYPE_JOINS.has(texts[at] ?? '') || (mayBeFunction && texts[at] === '=>');
    if (!goesOn) return at;
    at++;
  }
}
