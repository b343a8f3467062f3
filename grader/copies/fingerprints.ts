// Code as its fingerprints: Dolos's hash of every stretch of a few tokens.
import { RollingHash } from '@dodona/dolos-core';
import type { CodeFile } from './texts.ts';
import { codeTokensOf, type Tokens } from './tokens.ts';

/** Short, so that a statement that was moved still matches. */
const STRETCH = 8;
/** Some 500 lines. It bounds the memory that one answer takes. */
const MOST_TOKENS = 5000;

/** The one at each position stands for the tokens from there on. */
export type Fingerprints = Int32Array;

export const codeTokensIn = (files: CodeFile[]): Tokens[] => files.map(({ text }) => codeTokensOf(text));

export function fingerprintsOf(files: Tokens[]): Fingerprints {
  const hashes = ([] as number[]).concat(...files.map((tokens) => tokens.hashes)).slice(0, MOST_TOKENS);
  const rolling = new RollingHash(STRETCH);
  const fingerprints = new Int32Array(Math.max(0, hashes.length - STRETCH + 1));
  for (let at = 0; at < hashes.length; at++) {
    const hash = rolling.nextHash(hashes[at] as number);
    if (at >= STRETCH - 1) fingerprints[at - STRETCH + 1] = hash;
  }
  return fingerprints;
}

/** A token in a stretch that was given is `GIVEN`, whoever else has it. */
const [OWN, MATCHED, GIVEN] = [0, 1, 2];

function sortTokens(fingerprints: Fingerprints, others: Set<number>, given: Set<number>): number[] {
  const sorts: number[] = [];
  let matchedUntil = 0;
  let givenUntil = 0;
  for (let at = 0; at < fingerprints.length + STRETCH - 1; at++) {
    const fingerprint = at < fingerprints.length ? (fingerprints[at] as number) : -1;
    if (given.has(fingerprint)) givenUntil = at + STRETCH;
    else if (others.has(fingerprint)) matchedUntil = at + STRETCH;
    if (at < givenUntil) sorts.push(GIVEN);
    else sorts.push(at < matchedUntil ? MATCHED : OWN);
  }
  return sorts;
}

/** For each token, whether it is in a stretch that `others` has too. */
export const matchedTokens = (fingerprints: Fingerprints, others: Set<number>, given: Set<number>): boolean[] =>
  sortTokens(fingerprints, others, given).map((sort) => sort === MATCHED);

/** The share of the tokens that match, of those that were not given. */
export function shareMatched(fingerprints: Fingerprints, others: Set<number>, given: Set<number>): number {
  let own = 0;
  let matched = 0;
  sortTokens(fingerprints, others, given).forEach((sort) => {
    if (sort === OWN) own++;
    else if (sort === MATCHED) matched++;
  });
  return matched / Math.max(1, own + matched);
}
