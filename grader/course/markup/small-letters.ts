// Powers, indices and accents, as far as Unicode has them.

const pairs = (plain: string, small: string): Map<string, string> =>
  new Map([...plain].map((character, index) => [character, [...small][index] as string]));

const RAISED = pairs(
  '0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤𝖳∘′″‴∗†',
  '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀᵀ°′″‴*†',
);
const LOWERED = pairs('0123456789+−=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ');
const COMBINING = pairs('‾¯ˆ^~˜˙¨→ˇ˘', '\u0304\u0304\u0302\u0302\u0303\u0303\u0307\u0308\u20D7\u030C\u0306');

function inSmall(text: string, letters: Map<string, string>, sign: string): string {
  const characters = [...text.replaceAll(' ', '')];
  if (characters.every((each) => letters.has(each))) return characters.map((each) => letters.get(each)).join('');
  const needsNoBrackets = characters.length === 1 || (sign === '_' && /^[\p{L}\d]+$/u.test(text));
  return needsNoBrackets ? `${sign}${characters.join('')} ` : `${sign}(${text})`;
}

export const raised = (text: string): string => inSmall(text, RAISED, '^');
export const lowered = (text: string): string => inSmall(text, LOWERED, '_');

/** Undefined if `sign` is no accent. */
export function accented(text: string, sign: string): string | undefined {
  const accent = COMBINING.get(sign);
  if (!accent) return undefined;
  // A bar on each letter would turn the mean of xy into the product of two means.
  return /^.[\p{M}₀-₉]*$/u.test(text) ? text.replace(/^./u, `$&${accent}`).normalize() : `(${text})${sign}`;
}
