// Finds the same person in two lists, such as a download and a roster.
import { group } from 'd3-array';
import { nearest } from '../base/nearest.ts';
import type { Person } from './results.ts';

/** The texts by which a person may be known. */
export type Keys = (person: Person) => string[];

/** Text without its width, case, accents' encoding and outer space. */
export const fold = (text: string): string => text.normalize('NFKC').trim().toUpperCase().toLowerCase();

export const byId: Keys = ({ id }) => [id];
export const byAlias: Keys = ({ id, aliases = [] }) => [id, ...aliases].map(fold);

/** A spreadsheet drops leading zeros, and a folder's name may have a student number in it. */
const byNumber: Keys = (person) =>
  [...byAlias(person), fold(person.name ?? '')]
    .flatMap((key) => key.match(/^\d+$|\d{5,}/g) ?? [])
    .map((digits) => digits.replace(/^0+/, ''));

/** `Yamada, Taro`, `Taro Yamada` and Canvas's `yamadataro` are one name. */
const byName: Keys = ({ id, name = '' }) =>
  [name, id].flatMap((text) => {
    const words = fold(text).match(/[\p{L}\p{M}\d]+/gu) ?? [];
    return [words.join(''), [...words.slice(-1), ...words.slice(0, -1)].join('')];
  });

export const ANY_WAY = [byId, byAlias, byNumber, byName];

function keyed<P extends Person>(people: P[], keysOf: Keys): { key: string; person: P }[] {
  return people.flatMap((person) => [...new Set(keysOf(person))].filter(Boolean).map((key) => ({ key, person })));
}

function indexOf<P extends Person>(people: P[], keysOf: Keys): Map<string, { person: P }[]> {
  return group(keyed(people, keysOf), ({ key }) => key);
}

/** Finds the one person that someone means by an id or a name. `reject` is given the near misses. */
export function personFinder<P extends Person>(people: P[]): (typed: string, reject: (near: string) => Error) => P {
  const indexes = ANY_WAY.map((keysOf) => ({ keysOf, index: indexOf(people, keysOf) }));
  return (typed, reject) => {
    const tries = indexes.map(({ keysOf, index }) => keysOf({ id: typed }).flatMap((key) => index.get(key) ?? []));
    const found = [...new Set(tries.find(({ length }) => length > 0)?.map(({ person }) => person))];
    if (found.length === 1) return found[0] as P;
    const near =
      found.length > 0
        ? found.map(({ id }) => id)
        : nearest(
            typed,
            people.map(({ id }) => id),
          );
    throw reject(near.slice(0, 5).join(', '));
  };
}

/** Tries each kind of key in turn on those who are left. A key that could mean two people pairs nobody. */
export function pairUp<A extends Person, B extends Person>(left: A[], right: B[], ways: Keys[]): Map<A, B> {
  const pairs = new Map<A, B>();
  for (const keysOf of ways) {
    const taken = new Set(pairs.values());
    const free = indexOf(
      right.filter((person) => !taken.has(person)),
      keysOf,
    );
    const links = keyed(
      left.filter((person) => !pairs.has(person)),
      keysOf,
    ).flatMap(({ key, person }) => (free.get(key) ?? []).slice(0, 2).map((other) => ({ a: person, b: other.person })));
    const [fromLeft, fromRight] = [group(links, ({ a }) => a), group(links, ({ b }) => b)];
    for (const { a, b } of links)
      if (fromLeft.get(a)?.every((link) => link.b === b) && fromRight.get(b)?.every((link) => link.a === a))
        pairs.set(a, b);
  }
  return pairs;
}

/** All that two records of one person call them, other than `id`. */
export function aliasesOf(id: string, ...records: Person[]): string[] | undefined {
  const all = new Set(records.flatMap((record) => [record.id, ...(record.aliases ?? [])]));
  all.delete(id);
  return all.size > 0 ? [...all] : undefined;
}
