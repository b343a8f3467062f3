import type { Cause } from '../cause.ts';

/** Full-width forms, Japanese punctuation, curly quotes and the signs of typeset mathematics. */
const LOOKALIKE = /[\uFF01-\uFF5E\u3001\u3002\u300C\u300D\u2018\u2019\u201C\u201D\u2212\u00D7\u00F7]/;
const ABOUT_CODE = /^(Unexpected|Expected|Syntax error|ReferenceError: )/;

const PLAIN: Record<string, string> = {
  '、': ',',
  '。': '.',
  '「': '[',
  '」': ']',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '−': '-',
  '×': '*',
  '÷': '/',
};
const plain = (character: string): string => PLAIN[character] ?? character.normalize('NFKC');

export const fullWidthCharacter: Cause<{ name: string }> = {
  id: 'full-width-character',
  find({ ending }) {
    const syntaxError = ending?.kind === 'stopped' && ending.reason === 'syntax' ? ending.detail : undefined;
    const message = ending?.kind === 'threw' ? ending.message : (syntaxError ?? '');
    const name = ABOUT_CODE.test(message) ? LOOKALIKE.exec(message)?.[0] : undefined;
    return name !== undefined && { name };
  },
  en: {
    label: 'Full-width character',
    explain: ({ name }) =>
      `The code has the character ${name} where the plain ${plain(name)} belongs. They look alike, but only the plain one is code. Type it again with the keyboard in half-width mode.`,
  },
  ja: {
    label: '全角文字',
    explain: ({ name }) =>
      `コードの中に全角の「${name}」があります。見た目は似ていますが、コードに使えるのは半角の「${plain(name)}」だけです。半角入力に切り替えて打ち直しましょう。`,
  },
};
