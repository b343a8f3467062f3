import { isUtf8 } from 'node:buffer';
import type Encoding from 'encoding-japanese';
import { lateLibrary } from '../installation.ts';

/** Code, specs and stored files as text: UTF-8, UTF-16 or CP932, without a byte order mark. */
export function decode(bytes: Buffer): string {
  return (isUtf8(bytes) ? String(bytes) : convert(bytes)).replace(/^\uFEFF/, '');
}

function convert(bytes: Buffer): string {
  const encoding = lateLibrary<typeof Encoding>('encoding-japanese');
  // By default it tries EUC-JP first, which takes half-width kana for kanji.
  encoding.orders.splice(0, Infinity, 'UTF16', 'SJIS', 'EUCJP');
  return encoding.convert(bytes, { to: 'UNICODE', from: 'AUTO', type: 'string' });
}
