export interface Token {
  text: string;
  /** Counted from 1. */
  line: number;
  /** Set when the whole token is a finite decimal number. */
  number: number | undefined;
}

const TOKEN_OR_NEWLINE = /\n|[=:,;()[\]]|[^\s=:,;()[\]]+/g;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Splits printed text at white space and around `= : , ; ( ) [ ]`. Lazy, since output can be megabytes. */
export function* tokensOf(output: string): Generator<Token, undefined> {
  let line = 1;
  for (const [text] of output.matchAll(TOKEN_OR_NEWLINE)) {
    if (text === '\n') line++;
    else yield { text, line, number: parseDecimal(text) };
  }
}

function parseDecimal(text: string): number | undefined {
  const ascii = text.replace(/[０-９．＋－ｅＥ−]/g, (wide) => (wide === '−' ? '-' : wide.normalize('NFKC')));
  const number = DECIMAL.test(ascii) ? Number(ascii) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}
