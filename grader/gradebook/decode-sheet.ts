import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { detectAll } from 'jschardet';

const CANDIDATES = {
  detectEncodings: ['utf-16', 'utf-16le', 'utf-16be', 'cp932', 'windows-1252'],
  minimumThreshold: 0,
};

/** A word in kanji or kana. `Garc僘`, which is García misread, has none. */
const JAPANESE_WORD = /(?<![A-Za-z\p{sc=Han}])[\p{sc=Han}ぁ-ヺ]+(?![a-z\p{sc=Han}])/u;
const MISREAD_AS_JAPANESE = /\uFFFD|[ｦ-ﾟ]\p{sc=Han}|\p{sc=Han}[ｦ-ﾟ]|[\uE000-\uF8FF]/u;
/** Accents and signs as no Western name has them: crowded together, or a sign against a letter. */
const MISREAD_AS_WESTERN = /\uFFFD|[^\0-~]{4}|[¡-¿ƒ†‡ˆ‰‹›˜Ÿ—][À-ÿ]|[À-ÿ][¡-¿]|[ƒ†‡ˆ‰‹›˜Ÿ¤]|£\p{L}/u;

/** Names decide whose grade is whose, and a list of them is too short for the likeliest encoding to be trusted. */
function namesLookRight(text: string, encoding: string): boolean {
  if (/932/.test(encoding)) return JAPANESE_WORD.test(text) && !MISREAD_AS_JAPANESE.test(text);
  return !/1252/.test(encoding) || !MISREAD_AS_WESTERN.test(text);
}

/** A sheet's text. Undefined where the names in it would come out wrong. */
export function decodeSheet(bytes: Buffer): string | undefined {
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf8');
  for (const { encoding } of detectAll(bytes, CANDIDATES)) {
    const text = encoding && iconv.decode(bytes, encoding);
    if (text && namesLookRight(text, encoding)) return text;
  }
  return undefined;
}
