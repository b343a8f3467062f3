// Which answers to one exercise are alike. Only answers that share an unusual fingerprint ever meet.
import { group, sum } from 'd3-array';
import { type Fingerprints, shareMatched } from './fingerprints.ts';

/** Alike answers share this many unusual fingerprints, and this share of one of them matches the other. */
export const LEAST_UNUSUAL = 40;
export const LEAST_SHARE = 0.85;
/** Of the answers that share enough with one, only the nearest few are measured. */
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
  /** The most unusual fingerprints that two of them share. */
  strength: number;
}

interface Link {
  to: Version;
  strength: number;
}

/** `given` is the starter and the provided files. */
export function clustersOf(versions: Version[], given: Set<number>, reference: Fingerprints): Cluster[] {
  const ofReference = likeReference(versions, given, reference);
  const taken = new Set(ofReference?.versions);
  const unusual = unusualAmong(versions, versions, given);
  const links = linksAmong(versions, unusual, given);

  const clusters = ofReference ? [ofReference] : [];
  for (const first of links.keys()) {
    if (taken.has(first)) continue;
    const members = new Set([first]);
    let strength = 0;
    // The set grows as links are followed.
    for (const member of members) {
      taken.add(member);
      for (const link of links.get(member) ?? []) {
        if (taken.has(link.to) && !members.has(link.to)) continue;
        members.add(link.to);
        strength = Math.max(strength, link.strength);
      }
    }
    if (strength > 0) clusters.push({ versions: [...members], isReference: false, strength });
  }
  return clusters;
}

const authorsIn = (versions: Version[]): number => sum(versions, ({ authors }) => authors.size);

/** The fingerprints of `versions`, each with those that have it, without the given ones and the class's usual ones. */
function unusualAmong(versions: Version[], all: Version[], given: Set<number>): Holders {
  const size = authorsIn(all);
  const mostAuthors = Math.max(4, size / 5);
  // Its ceiling keeps the work for one answer the same in any class.
  const mostVersions = Math.min(Math.max(4, Math.sqrt(size)), 30);
  const holders = new Map<number, Version[]>();
  for (const version of versions) {
    for (const fingerprint of version.fingerprints) {
      const found = holders.get(fingerprint);
      if (!found) holders.set(fingerprint, [version]);
      else if (found.length <= mostVersions && found[found.length - 1] !== version) found.push(version);
    }
  }
  const usual = new Set(given);
  for (const [fingerprint, found] of holders)
    if (found.length > mostVersions || authorsIn(found) > mostAuthors) usual.add(fingerprint);
  return { holders, usual };
}

interface Holders {
  holders: Map<number, Version[]>;
  usual: Set<number>;
}

function isAlike(one: Fingerprints, other: Fingerprints, given: Set<number>): boolean {
  return (
    shareMatched(one, new Set(other), given) >= LEAST_SHARE || shareMatched(other, new Set(one), given) >= LEAST_SHARE
  );
}

/** A version that several authors wrote is linked to itself. */
function linksAmong(versions: Version[], { holders, usual }: Holders, given: Set<number>): Map<Version, Link[]> {
  const links: (Link & { from: Version })[] = [];
  for (const from of versions) {
    const own = from.fingerprints.filter((fingerprint) => !usual.has(fingerprint));
    if (own.length < LEAST_UNUSUAL) continue;
    const shared = new Map<Version, number>();
    for (const fingerprint of new Set(own))
      for (const to of holders.get(fingerprint) ?? []) shared.set(to, (shared.get(to) ?? 0) + 1);
    const candidates = [...shared].filter(([to, count]) => count >= LEAST_UNUSUAL && areApart(from, to));
    for (const [to, strength] of candidates.sort((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES))
      if (isAlike(from.fingerprints, to.fingerprints, given))
        links.push({ from, to, strength }, { from: to, to: from, strength });
  }
  return group(links, ({ from }) => from);
}

const areApart = (one: Version, other: Version): boolean => new Set([...one.authors, ...other.authors]).size > 1;

/** What is usual is judged by the rest of the class, so that a reference that got around is still found. */
function likeReference(versions: Version[], given: Set<number>, reference: Fingerprints): Cluster | undefined {
  const own = new Set(reference.filter((fingerprint) => !given.has(fingerprint)));
  const sharedBy = ({ fingerprints }: Version): number[] => [...new Set(fingerprints.filter((each) => own.has(each)))];
  if (own.size < LEAST_UNUSUAL) return undefined;
  const alike = new Set(
    versions.filter((each) => sharedBy(each).length >= LEAST_UNUSUAL && isAlike(each.fingerprints, reference, given)),
  );
  if (alike.size === 0) return undefined;

  const rest = versions.filter((version) => !alike.has(version));
  const { usual } = unusualAmong(rest, versions, given);
  const copies = [...alike]
    .map((version) => ({ version, strength: sharedBy(version).filter((each) => !usual.has(each)).length }))
    .filter(({ strength }) => strength >= LEAST_UNUSUAL)
    .sort((a, b) => b.strength - a.strength);
  return (
    copies[0] && { versions: copies.map(({ version }) => version), isReference: true, strength: copies[0].strength }
  );
}
