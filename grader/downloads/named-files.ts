// A class as one folder of files that carry their owners' names: `alice_ex03.ts`, `ex03-bob.ts`.
import { group } from 'd3-array';
import { fold, looseName } from '../base/names.ts';
import { type NameMatch, nameMatcher } from '../submission/file-names.ts';
import { type Entry, folderOf } from '../submission/tree.ts';
import type { Sender } from './download.ts';
import { namesVersion } from './folder-names.ts';

export interface NamedFiles {
  senders: Sender[];
  /** The entries that carry nobody's name. */
  rest: Entry[];
  /** Two people answer one exercise, and no answer lacks a name. Otherwise the words may be one student's titles. */
  isClear: boolean;
}

const SEPARATOR = /[\s_-]+/;
/** A copy's number or a date. A student number is longer. */
const NOT_A_NAME = /(\s*\(\d+\)|[\s_-]\d{1,3}|[\s_-]\d{4}[_-]\d\d[_-]\d\d|[\s_-]*(copy|の?コピー))+$/i;

/** Undefined unless the files carry at least two names. */
export function readNamedFiles(entries: Entry[], ids: readonly string[]): NamedFiles | undefined {
  const match = nameMatcher(ids);
  const files = entries.filter(({ kind }) => kind === 'file' || kind === 'link');
  const answers = files.flatMap((entry) => {
    const name = match(entry.name);
    return name ? { entry, id: name.id, owner: name.closeness === 'exact' ? '' : ownerIn(name) } : [];
  });
  const owned = answers.filter(({ owner }) => owner !== '');
  const byOwner = group(owned, ({ owner }) => fold(owner));
  if (byOwner.size < 2) return undefined;

  const filesOf = new Map([...byOwner].map(([key, own]) => [key, own.map(({ entry }) => entry)]));
  const isAnswer = new Set(answers.map(({ entry }) => entry));
  for (const helper of files.filter((entry) => !isAnswer.has(entry))) {
    const owner = affixesOf(fold(helper.name)).find((affix) => filesOf.has(affix));
    if (owner) filesOf.get(owner)?.push(helper);
  }

  const senders = [...byOwner].map(([key, [first]]): Sender => {
    const id = first?.owner ?? key;
    return { id, handIns: [{ folder: folderOf(id, filesOf.get(key) ?? []) }] };
  });
  const taken = new Set([...filesOf.values()].flat());
  const ownersByExercise = group(
    owned,
    ({ id }) => id,
    ({ owner }) => fold(owner),
  );
  const isShared = [...ownersByExercise.values()].some(({ size }) => size > 1);
  return {
    senders,
    rest: entries.filter((entry) => !taken.has(entry)),
    isClear: isShared && owned.length === answers.length,
  };
}

/** What is left of an answer's name without its exercise and its version. */
function ownerIn({ id, source }: NameMatch): string {
  if (looseName(source.stem) === looseName(id)) return '';
  const pieces = source.stem.replace(NOT_A_NAME, '').split(/([^a-z\d]+)/i);
  const withoutId = pieces.filter((piece) => looseName(piece) !== looseName(id) && !namesVersion(piece)).join('');
  return withoutId.replace(/^[\s_.-]+|[\s_.-]+$/g, '');
}

/** Each start and each end of a file's stem that stops at a separator, the longest first. */
function affixesOf(name: string): string[] {
  const stem = name.replace(/\.[^.]*$/, '');
  const cuts = [...stem.matchAll(new RegExp(SEPARATOR, 'g'))];
  const affixes = cuts.flatMap(({ 0: separator, index }) => [
    stem.slice(0, index),
    stem.slice(index + separator.length),
  ]);
  return affixes.sort((a, b) => b.length - a.length);
}
