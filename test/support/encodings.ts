import Encoding from 'encoding-japanese';

export const cp932 = (text) => Buffer.from(Encoding.convert(text, { from: 'UNICODE', to: 'SJIS', type: 'array' }));

const crlf = (text) => text.replaceAll('\n', '\r\n');

/** The ways in which editors save a text. */
export const SAVED_AS = {
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${crlf(text)}`),
  'UTF-16 LE': (text) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le').swap16(),
  CP932: (text) => cp932(crlf(text)),
};
