// Code as its fingerprints: Dolos's hash of every stretch of a few tokens.
import { RollingHash } from '@dodona/dolos-core';
import type { CodeFile } from './texts.ts';
import { type Tokens, tokensOf } from './tokens.ts';

/** Short, so that a statement that was moved still matches. */
export const STRETCH = 8;
/** Some 500 lines. It bounds the memory that one answer takes. */
const MOST_TOKENS = 5000;

/** The one at each position stands for the tokens from there on. */
export type Fingerprints = Int32Array;

export const tokensIn = (files: CodeFile[]): Tokens[] => files.map(({ text }) => tokensOf(text));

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

/** For each token, 1 if it is in a stretch that `others` has, and is in none that was `given`. */
export function matchedTokens(fingerprints: Fingerprints, others: Set<number>, given: Set<number>): Uint8Array {
  const matched = new Uint8Array(fingerprints.length + STRETCH - 1);
  for (let at = 0; at < fingerprints.length; at++)
    if (others.has(fingerprints[at] as number)) matched.fill(1, at, at + STRETCH);
  for (let at = 0; at < fingerprints.length; at++)
    if (given.has(fingerprints[at] as number)) matched.fill(0, at, at + STRETCH);
  return matched;
}

/** The share of the tokens that were not given that `others` has too. */
export function shareMatched(fingerprints: Fingerprints, others: Set<number>, given: Set<number>): number {
  const count = (among: Set<number>): number =>
    matchedTokens(fingerprints, among, given).reduce((sum, each) => sum + each, 0);
  return count(others) / Math.max(1, count(new Set(fingerprints)));
}
