// Printed text as it is compared: tokens, and the numbers in them.

export interface Token {
  text: string;
  /** Counted from 1. */
  line: number;
}

const TOKEN_OR_NEWLINE = /\n|[=:,;()[\]]|[^\s=:,;()[\]]+/g;

/** Splits printed text at white space and around `= : , ; ( ) [ ]`. Lazy, since output can be megabytes. */
export function* tokensOf(output: string): Generator<Token, undefined> {
  let line = 1;
  for (const [text] of output.matchAll(TOKEN_OR_NEWLINE)) {
    if (text === '\n') line++;
    else yield { text, line };
  }
}

const WIDE_NUMERAL = /[０-９．＋－ｅＥ−]/g;
const inAscii = (text: string): string =>
  text.replace(WIDE_NUMERAL, (wide) => (wide === '−' ? '-' : wide.normalize('NFKC')));

const BARE_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** No tolerance applies to the digits of a name such as `x1`, a date such as `2027-01-02` or a version. */
const NAME_OR_DATE = /[a-z_]\w*|\d+([-./])\d+(?:\1\d+){1,9}/;
const NUMERAL = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/;
const PIECE = new RegExp(`${NAME_OR_DATE.source}|(?<numeral>${NUMERAL.source})`, 'gi');

/** A token such as `0.5kg` as its numerals, and its text with a `#` in the place of each. */
export function takeApart(token: string): { numerals: string[]; frame: string } {
  const text = inAscii(token);
  const numerals: string[] = [];
  const frame = text.replaceAll('#', '##').replace(PIECE, (piece, _separator, numeral?: string) => {
    if (numeral === undefined) return piece;
    numerals.push(numeral);
    return '#';
  });
  return { numerals, frame };
}

/** The token, if all of it is one decimal number. Here `2.` is one too. */
export function bareNumeral(token: string): string | undefined {
  const text = inAscii(token);
  return BARE_NUMBER.test(text) ? text : undefined;
}

/** Every number in printed text, as it is written. */
export const numeralsIn = (output: string): string[] =>
  [...tokensOf(output)].flatMap(({ text }) => bareNumeral(text) ?? takeApart(text).numerals);

/** Far more than any count has, and few enough to be quick. */
const MAX_DIGITS = 100_000;

/** The exact value of a numeral that is a whole number, such as `18446744073709551617`, `12.0` or `1.5e21`. */
export function wholeNumberOf(numeral: string): bigint | undefined {
  const [mantissa = '', exponent = '0'] = numeral.split(/e/i);
  const [whole = '', decimals = ''] = mantissa.split('.');
  const shift = Number(exponent) - decimals.length;
  if (Math.abs(shift) + mantissa.length > MAX_DIGITS) return undefined;
  const digits = BigInt(whole + decimals);
  const scale = 10n ** BigInt(Math.abs(shift));
  if (shift >= 0) return digits * scale;
  return digits % scale === 0n ? digits / scale : undefined;
}
