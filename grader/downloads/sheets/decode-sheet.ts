import { isUtf8 } from 'node:buffer';
import { decode } from '../../base/decode.ts';

/** A word in kanji or kana. `Garc僘`, which is García misread, has none. */
const JAPANESE_WORD = /(?<![A-Za-z\p{sc=Han}])[\p{sc=Han}ぁ-ヺ]+(?![a-z\p{sc=Han}])/u;
const MISREAD_AS_JAPANESE = /\uFFFD|[ｦ-ﾟ]\p{sc=Han}|\p{sc=Han}[ｦ-ﾟ]|[\uE000-\uF8FF]/u;
/** Accents and signs as no Western name has them: crowded together, or a sign against a letter. */
const MISREAD_AS_WESTERN = /\uFFFD|[^\0-~]{4}|[¡-¿ƒ†‡ˆ‰‹›˜Ÿ—][À-ÿ]|[À-ÿ][¡-¿]|[ƒ†‡ˆ‰‹›˜Ÿ¤]|£\p{L}/u;

export const looksJapanese = (text: string): boolean => JAPANESE_WORD.test(text) && !MISREAD_AS_JAPANESE.test(text);

/**
 * A sheet's text. Undefined where the names in it would come out wrong. They decide whose grade is whose, and a list
 * of them is too short for a detector of encodings to be trusted.
 */
export async function decodeSheet(bytes: Buffer): Promise<string | undefined> {
  if (isUtf8(bytes) || bytes.includes(0)) return decode(bytes);
  const japanese = new TextDecoder('shift_jis').decode(bytes);
  if (looksJapanese(japanese)) return japanese;
  const western = (await import('iconv-lite')).default.decode(bytes, 'windows-1252');
  return MISREAD_AS_WESTERN.test(western) ? undefined : western;
}
