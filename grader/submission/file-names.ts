import { looseName } from '../base/names.ts';

const EXTENSIONS = /(\.(?:[cm]?[tj]s|tsx|txt))+$/i;
/** What browsers, file managers and LMSs add to the name of a second copy. */
const COPY_MARK =
  /(?:\s*\((\d+)\)|[- ](\d+)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[\s-]+copy|[\s-]*の?コピー)$/i;
const NOT_AN_ANSWER = /\.(key|test|spec|d)$/i;

export interface SourceName {
  /** The name without its extensions. */
  stem: string;
  /** The stem without marks of copying, such as ` (2)`. */
  original: string;
  copy: number;
  isTypeScript: boolean;
}

export const isKeyFile = (name: string): boolean => /\.key\.[cm]?[tj]s$/i.test(name);

/** Undefined for a name that is not a source file's. */
export function parseSourceName(name: string): SourceName | undefined {
  const plain = name.normalize('NFKC').trim();
  // `ex03.ts (1).txt` has a mark between its extensions.
  const unmarked = plain.replace(/(\.[tj]s)(\s*\(\d+\)|-\d+)(?=\.txt$)/i, '$2$1');
  const stem = unmarked.replace(EXTENSIONS, '');
  if (stem === unmarked) return undefined;
  let original = stem;
  let copy = 0;
  for (let mark = COPY_MARK.exec(original); mark; mark = COPY_MARK.exec(original)) {
    original = original.slice(0, mark.index);
    copy += Number(mark[1] ?? mark[2] ?? 1);
  }
  return { stem, original, copy, isTypeScript: /\.[cm]?ts/i.test(unmarked.slice(stem.length)) };
}

/** The closest first: exactly `<id>.ts`, another spelling or a copy, and the id among other words. */
export const CLOSENESS = ['exact', 'respelt', 'among-words'] as const;

export interface NameMatch {
  id: string;
  closeness: (typeof CLOSENESS)[number];
  source: SourceName;
}

/** Tells which exercise, if any, a file's name stands for. */
export function nameMatcher(ids: readonly string[]): (name: string) => NameMatch | undefined {
  const byLooseName = new Map(ids.map((id) => [looseName(id), id]));
  return (name) => {
    const source = parseSourceName(name);
    if (!source || NOT_AN_ANSWER.test(source.original)) return undefined;
    if (ids.includes(source.stem) && name === `${source.stem}.ts`)
      return { id: source.stem, closeness: 'exact', source };
    const spellings = [source.stem, source.stem.replace(COPY_MARK, ''), source.original];
    const id = spellings.map((spelling) => byLooseName.get(looseName(spelling))).find(Boolean);
    if (id) return { id, closeness: 'respelt', source };
    const words = source.stem.split(/[^a-z\d]+/i).map((word) => byLooseName.get(looseName(word)));
    const [only, ...more] = new Set(words.filter((word) => word !== undefined));
    return only && more.length === 0 ? { id: only, closeness: 'among-words', source } : undefined;
  };
}

/** Whether `name` is `stem` with its owner's name added as it is to `other`: `alice_ex02.ts` beside `alice_ex05.ts`. */
export function isSignedAlike(name: string, stem: string, other: string): boolean {
  const [before, after, ...more] = parseSourceName(name)?.stem.split(stem) ?? [];
  if (before === undefined || after === undefined || more.length > 0 || !/[\s_-]/.test(before + after)) return false;
  const otherStem = parseSourceName(other)?.stem ?? '';
  return otherStem.startsWith(before) && otherStem.endsWith(after);
}

/** Whether `name` is the file that an import of `wanted` means, or a copy of it such as `util-1.ts`. */
export function standsFor(name: string, wanted: string): boolean {
  const stemOf = (file: string): string => parseSourceName(file)?.stem ?? file.replace(/\.json$/i, '');
  const isSameSort = /\.json$/i.test(name) ? !parseSourceName(wanted) : !/\.json$/i.test(wanted);
  const spellings = [stemOf(name), stemOf(name).replace(COPY_MARK, '')];
  return isSameSort && spellings.some((spelling) => looseName(spelling) === looseName(stemOf(wanted)));
}
