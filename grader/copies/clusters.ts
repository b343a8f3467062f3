// Which answers to one exercise are alike. Only answers that share an unusual fingerprint ever meet.
import { sum } from 'd3-array';
import { type Fingerprints, shareMatched } from './fingerprints.ts';

/** Alike answers have this many unusual fingerprints in common, and this share of one of them matches the other. */
const LEAST_UNUSUAL = 40;
const LEAST_SHARE = 0.85;
/** Of the answers that have enough in common with one, only the nearest few are measured. */
const MOST_CANDIDATES = 8;

/** One answer, with everyone who wrote the same tokens. */
export interface Version {
  fingerprints: Fingerprints;
  /** Positions among the students. */
  students: number[];
  /** Who worked apart: a group is one author. */
  authors: Set<string>;
}

export interface Cluster {
  /** Each is like the reference, or like one before it. */
  versions: Version[];
  isReference: boolean;
  /** The most unusual fingerprints that two of them have in common. */
  strength: number;
}

/** For each fingerprint, the versions that have it. Null if it was given, or is usual in the class. */
type Holders = Map<number, Version[] | null>;

/** What the answers are held against. */
export interface Background {
  /** The starter and the provided files. */
  given: Set<number>;
  reference: Fingerprints;
  /** The authors with any code, for this exercise or another. */
  classSize: number;
}

/** No version is in two clusters. */
export function clustersOf(versions: Version[], background: Background): Cluster[] {
  const { given } = background;
  const ofReference = likeReference(versions, background);
  const clusters = ofReference ? [ofReference] : [];
  const taken = new Set(ofReference?.versions);
  const holders = holdersAmong(versions, background);

  for (const first of versions) {
    if (taken.has(first)) continue;
    taken.add(first);
    const cluster: Cluster = { versions: [first], isReference: false, strength: 0 };
    // The list grows as alike versions are found.
    for (const member of cluster.versions) {
      const isAlike = likenessTo(member.fingerprints, given);
      for (const [other, strength] of candidatesFor(member, holders, taken)) {
        if (other !== member && !isAlike(other.fingerprints)) continue;
        if (other !== member) cluster.versions.push(other);
        taken.add(other);
        cluster.strength = Math.max(cluster.strength, strength);
      }
    }
    if (cluster.strength > 0) clusters.push(cluster);
  }
  return clusters;
}

const authorsIn = (versions: Version[]): number => sum(versions, ({ authors }) => authors.size);

function holdersAmong(versions: Version[], { classSize, given }: Background): Holders {
  const mostAuthors = Math.max(4, classSize / 5);
  // The ceiling keeps the work for one answer the same in any class.
  const mostVersions = Math.min(Math.max(4, Math.floor(Math.sqrt(classSize))), 30);
  const holders: Holders = new Map([...given].map((fingerprint) => [fingerprint, null]));
  for (const version of versions) {
    for (const fingerprint of version.fingerprints) {
      const found = holders.get(fingerprint);
      if (found === undefined) holders.set(fingerprint, [version]);
      else if (found === null || found[found.length - 1] === version) continue;
      else if (found.push(version) > mostVersions) holders.set(fingerprint, null);
    }
  }
  holders.forEach((found, fingerprint) => {
    if (found && authorsIn(found) > mostAuthors) holders.set(fingerprint, null);
  });
  return holders;
}

/** With how many unusual fingerprints each has in common with it. A version of several authors is its own candidate. */
function candidatesFor(version: Version, holders: Holders, taken: Set<Version>): [Version, number][] {
  const least = version.authors.size > 1 ? 1 : 2;
  const shared = new Set<Version[]>();
  for (const fingerprint of version.fingerprints) {
    const found = holders.get(fingerprint);
    if (found && found.length >= least) shared.add(found);
  }
  if (shared.size < LEAST_UNUSUAL) return [];
  const counts = new Map<Version, number>();
  for (const found of shared) for (const other of found) counts.set(other, (counts.get(other) ?? 0) + 1);
  return [...counts]
    .filter(([other, count]) => count >= LEAST_UNUSUAL && (other === version || !taken.has(other)))
    .filter(([other]) => new Set([...version.authors, ...other.authors]).size > 1)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CANDIDATES);
}

/** Gives the test of whether enough of another answer matches `one`, or enough of `one` matches it. */
function likenessTo(one: Fingerprints, given: Set<number>): (other: Fingerprints) => boolean {
  let inOne: Set<number> | undefined;
  return (other) => {
    inOne ??= new Set(one);
    if (shareMatched(other, inOne, given) >= LEAST_SHARE) return true;
    return shareMatched(one, new Set(other), given) >= LEAST_SHARE;
  };
}

/** What is usual is judged by the rest of the class, so that a reference that got around is still found. */
function likeReference(versions: Version[], background: Background): Cluster | undefined {
  const { given, reference } = background;
  const own = new Set(reference.filter((fingerprint) => !given.has(fingerprint)));
  if (own.size < LEAST_UNUSUAL) return undefined;
  const isAlike = likenessTo(reference, given);
  const alike = new Map<Version, number[]>();
  for (const version of versions) {
    const shared = new Set<number>();
    for (const fingerprint of version.fingerprints) if (own.has(fingerprint)) shared.add(fingerprint);
    if (shared.size >= LEAST_UNUSUAL && isAlike(version.fingerprints)) alike.set(version, [...shared]);
  }
  if (alike.size === 0) return undefined;

  const rest = versions.filter((version) => !alike.has(version));
  const holders = holdersAmong(rest, background);
  const copies = [...alike]
    .map(([version, shared]) => ({ version, strength: shared.filter((each) => holders.get(each) !== null).length }))
    .filter(({ strength }) => strength >= LEAST_UNUSUAL)
    .sort((a, b) => b.strength - a.strength);
  const [strongest] = copies;
  return (
    strongest && { versions: copies.map(({ version }) => version), isReference: true, strength: strongest.strength }
  );
}
