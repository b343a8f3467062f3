// Finds the same person in two lists, such as a download and a roster.
import { group } from 'd3-array';
import { fold } from '../base/names.ts';
import { nearest } from '../base/nearest.ts';
import { areComparable, contradicts, type Person, wordsOf } from '../downloads/person.ts';

export type Named = Person & { otherNames?: string[] };

/** The texts by which a person may be known. */
export type Keys = (person: Named) => string[];

/** A participant number is somebody else's in any other assignment, so it is no id of the person's. */
export const lastingIds = ({ id, aliases = [], hasPassingId }: Person): string[] =>
  hasPassingId ? aliases : [id, ...aliases];

export const namesOf = ({ name, otherNames = [] }: Named): string[] => (name ? [name, ...otherNames] : otherNames);

export const byParticipant: Keys = ({ participant }) => [participant ?? ''];
export const byId: Keys = ({ id, hasPassingId }) => (hasPassingId ? [] : [id]);
export const byAlias: Keys = (person) => lastingIds(person).map(fold);

/** A spreadsheet drops leading zeros, and a folder's name may have a student number in it. */
export const byNumber: Keys = (person) =>
  [...byAlias(person), fold(person.name ?? '')]
    .flatMap((key) => key.match(/^\d+$|\d{5,}/g) ?? [])
    .map((digits) => digits.replace(/^0+/, ''));

/** `Yamada, Taro`, `Taro Yamada` and Canvas's `yamadataro` are one name. */
export const byName: Keys = (person) =>
  [...namesOf(person), ...byId(person)].map(wordsOf).flatMap((words) => {
    const lastFirst = [...words.slice(-1), ...words.slice(0, -1)];
    return [words.join(''), lastFirst.join('')];
  });

export const ANY_WAY = [byId, byAlias, byNumber, byName];

export const addressesOf: Keys = (person) => byAlias(person).filter((key) => /@.+\./.test(key));

/** Tells apart two people of one id, once the instructor has said that they are two. */
export const byIdAndName: Keys = (person) =>
  byAlias(person).flatMap((id) => namesOf(person).map((name) => `${id}/${wordsOf(name).join('')}`));

/** Unlike a number, an e-mail address outweighs the names. */
function namesAll(a: Named, b: Named, differ: (name: string, other: string) => boolean): boolean {
  const pairs = namesOf(a).flatMap((name) => namesOf(b).map((other) => differ(name, other)));
  const shareAddress = addressesOf(a).some((address) => addressesOf(b).includes(address));
  return pairs.length > 0 && pairs.every(Boolean) && !shareAddress;
}

export const areDifferentPeople = (a: Named, b: Named): boolean => namesAll(a, b, contradicts);

/** The same, where names in two scripts count as different. */
export const shareNoName = (a: Named, b: Named): boolean =>
  namesAll(a, b, (name, other) => contradicts(name, other) || !areComparable(name, other));

export const areInOtherSections = (a: Named, b: Named): boolean =>
  !!a.section && !!b.section && a.section !== b.section;

function indexOf<P extends Named>(people: P[], keysOf: Keys): Map<string, { person: P }[]> {
  const keyed = people.flatMap((person) =>
    [...new Set(keysOf(person))].filter(Boolean).map((key) => ({ key, person })),
  );
  return group(keyed, ({ key }) => key);
}

/**
 * Tries each kind of key in turn on those who are left. A key that could mean two people pairs nobody.
 * `mayPair` has the last word on each pair.
 */
export function pairPeople<A extends Named, B extends Named>(
  left: A[],
  right: B[],
  ways: Keys[],
  mayPair: (a: A, b: B, way: Keys) => boolean = () => true,
): Map<A, B> {
  const pairs = new Map<A, B>();
  for (const way of ways) {
    const taken = new Set(pairs.values());
    const unpaired = left.filter((person) => !pairs.has(person));
    const untaken = right.filter((person) => !taken.has(person));
    const free = indexOf(untaken, way);
    // Two are enough to show that a key is shared.
    const othersWith = (key: string): B[] => (free.get(key) ?? []).slice(0, 2).map(({ person }) => person);
    const links = unpaired.flatMap((a) =>
      way(a)
        .flatMap(othersWith)
        .map((b) => ({ a, b })),
    );
    const fromLeft = group(links, ({ a }) => a);
    const fromRight = group(links, ({ b }) => b);
    for (const { a, b } of links) {
      const isOnlyLink =
        fromLeft.get(a)?.every((link) => link.b === b) && fromRight.get(b)?.every((link) => link.a === a);
      if (isOnlyLink && mayPair(a, b, way)) pairs.set(a, b);
    }
  }
  return pairs;
}

const withoutZeros: Keys = (person) => byAlias(person).map((key) => key.replace(/^0+(?=\d+$)/, ''));

/** By student number, login or e-mail address. A name alone joins nobody, and one that contradicts parts them. */
export const joinAcrossAssignments = <A extends Named, B extends Named>(left: A[], right: B[]): Map<A, B> =>
  pairPeople(
    left,
    right,
    [byIdAndName, byId, byAlias, withoutZeros],
    (a, b) => !areDifferentPeople(a, b) && !areInOtherSections(a, b),
  );

/** Finds the one person that someone means by an id or a name. `reject` is given the near misses. */
export function personFinder<P extends Named>(people: P[]): (typed: string, reject: (near: string) => Error) => P {
  const asListed: Keys = ({ id }) => [id];
  const indexes = [asListed, byAlias, byNumber, byName].map((way) => ({ way, index: indexOf(people, way) }));
  const ids = people.map(({ id }) => id);
  return (typed, reject) => {
    const tries = indexes.map(({ way, index }) => way({ id: typed }).flatMap((key) => index.get(key) ?? []));
    const found = [...new Set(tries.find(({ length }) => length > 0)?.map(({ person }) => person))];
    if (found.length === 1) return found[0] as P;
    const near = found.length > 0 ? found.map(({ id }) => id) : nearest(typed, ids);
    throw reject(near.slice(0, 5).join(', '));
  };
}

/** One person from several records of them. The first gives the id, and the last that has one the name. */
export function mergePeople(first: Named, ...others: Named[]): Named {
  const all = [first, ...others];
  const name = all.findLast((each) => each.name)?.name;
  const allBut = (texts: string[], known: string | undefined): string[] | undefined => {
    const rest = [...new Set(texts)].filter((text) => text !== known);
    return rest.length > 0 ? rest : undefined;
  };
  return {
    id: first.id,
    hasPassingId: first.hasPassingId,
    name,
    aliases: allBut(all.flatMap(lastingIds), byId(first)[0]),
    section: all.findLast((each) => each.section)?.section,
    isAnonymous: first.isAnonymous,
    participant: all.findLast((each) => each.participant)?.participant,
    otherNames: allBut(all.flatMap(namesOf), name),
  };
}
