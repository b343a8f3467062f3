/** What is left of a name once width, case, separators and leading zeros are ignored: `ＥＸ_03` is `ex3`. */
export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, ''))
    .replace(/(?<=\D)[\s_.-]+|[\s_.-]+(?=\D)/g, '');
}

/** The exercise that a person means by `3`, `ex3`, `EX03`, `ex03.ts` or `work/ex03.ts`. */
export function findId(typed: string, ids: readonly string[]): string | undefined {
  if (ids.includes(typed)) return typed;
  const name = looseName(typed.replace(/^.*[\\/]/, '').replace(/\.(ts|js|ya?ml)$/i, ''));
  const named = ids.filter((id) => looseName(id) === name);
  const matches = named.length > 0 ? named : ids.filter((id) => looseName(id).replace(/^\D+/, '') === name);
  return matches.length === 1 ? matches[0] : undefined;
}

/** Orders `ex2` before `ex10`, whatever the locale. */
export function naturalOrder(a: string, b: string): number {
  const padded = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const [left, right] = padded(a) === padded(b) ? [a, b] : [padded(a), padded(b)];
  return Number(left > right) - Number(left < right);
}

/** Text without its width, case, accents' encoding and outer space. */
export const fold = (text: string): string => text.normalize('NFKC').trim().toUpperCase().toLowerCase();

/** What all the names begin with, cut at each separator in it: the longest first. */
export function sharedPrefixes(names: string[], separator: string): string[] {
  const parts = names[0]?.split(separator).slice(0, -1) ?? [];
  return parts
    .map((_, at) => parts.slice(0, at + 1).join(separator) + separator)
    .filter((prefix) => names.every((name) => name.startsWith(prefix) && name !== prefix))
    .reverse();
}
