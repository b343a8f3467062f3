import Encoding from 'encoding-japanese';

/** The one place where bytes become text: UTF-8, UTF-16 or CP932, without a byte order mark. */
export function decode(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { to: 'UNICODE', from: 'AUTO', type: 'string' }).replace(/^\uFEFF/, '');
}
