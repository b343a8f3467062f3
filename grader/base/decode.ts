import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';

// By default the library tries EUC-JP first, which takes half-width kana for kanji.
Encoding.orders.splice(0, Infinity, 'UTF16', 'SJIS', 'EUCJP');

/** Code, specs and stored files as text: UTF-8, UTF-16 or CP932, without a byte order mark. */
export function decode(bytes: Buffer): string {
  const text = isUtf8(bytes) ? String(bytes) : Encoding.convert(bytes, { to: 'UNICODE', from: 'AUTO', type: 'string' });
  return text.replace(/^\uFEFF/, '');
}
