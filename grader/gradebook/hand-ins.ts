// A hand-in as the gradebook keeps it. All grading is of this copy, so a regrade needs no download.
import * as z from 'zod';
import { instantOf } from '../base/time.ts';
import type { HandIn } from '../downloads/download.ts';
import { parseSourceName } from '../submission/file-names.ts';
import type { Found } from '../submission/search.ts';
import { Submission } from '../submission/submission.ts';
import { troubleOf, troubleSchema } from '../submission/trouble.ts';
import type { StoredHandIn } from './gradebook.ts';
import { pack, unpack } from './packing.ts';

const storedFileSchema = z.union([
  z.string(),
  z.object({ refused: z.enum(['refused-link', 'file-too-large']) }),
  z.object({ trouble: troubleSchema }),
]);
const storedFilesSchema = z.record(z.string(), storedFileSchema);

/** A file's text, or why there is none. */
export type StoredFile = z.output<typeof storedFileSchema>;
export type StoredFiles = z.output<typeof storedFilesSchema>;

export const NOT_KEPT: StoredFile = { trouble: { kind: 'not-kept', detail: 'not kept' } };

const MAX_NAMES = 50;
/** Of one hand-in's files that nothing imports. The rest are libraries and data, of which a class may bring gigabytes. */
const MAX_UNUSED_LENGTH = 200_000;

/** A hand-in with its files unpacked. */
export type OpenHandIn = Omit<StoredHandIn, 'files'> & { files: StoredFiles };

export const openHandIn = (handIn: StoredHandIn, owner: string): OpenHandIn => ({
  ...handIn,
  files: unpack(handIn.files, owner, storedFilesSchema),
});

const isCode = ({ path }: Found): boolean => parseSourceName(path) !== undefined || /\.json$/i.test(path);
const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items.slice(0, MAX_NAMES) : undefined);

export async function copyHandIn({ folder, ...facts }: HandIn, ids: string[], run: number): Promise<OpenHandIn> {
  const submission = await Submission.search(folder, ids);
  const { candidates, others, passedOver, unreadable } = submission.inventory;
  const files: StoredFiles = {};
  // Answers first, and then the smallest, since only so much is read.
  const helpers = others.filter(isCode).toSorted((a, b) => sizeOf(a) - sizeOf(b));
  for (const found of [...[...candidates.values()].flat(), ...helpers])
    files[found.path] = await copyOf(found, submission);
  return {
    run,
    ...facts,
    files,
    others: some(others.filter((found) => !isCode(found)).map(({ path }) => path)),
    passedOver: some(passedOver),
    unreadable: some(unreadable.map(({ path, error }) => troubleOf(error, path))),
  };
}

function sizeOf({ entry }: Found): number {
  try {
    return entry.kind === 'file' ? entry.size() : 0;
  } catch {
    return 0;
  }
}

async function copyOf(found: Found, submission: Submission): Promise<StoredFile> {
  try {
    const read = await submission.read(found);
    if ('text' in read) return read.text;
    return { refused: read.reason === 'file-too-large' ? read.reason : 'refused-link' };
  } catch (error) {
    return { trouble: troubleOf(error) };
  }
}

/** `isUsed` tells the files that are kept whatever their length. */
export function storeHandIn(handIn: OpenHandIn, isUsed: (path: string) => boolean): StoredHandIn {
  let room = MAX_UNUSED_LENGTH;
  const files = Object.entries(handIn.files).map(([path, file]) => {
    if (typeof file !== 'string' || isUsed(path)) return [path, file];
    room -= file.length;
    return [path, room < 0 ? NOT_KEPT : file];
  });
  return { ...handIn, files: pack(Object.fromEntries(files)) };
}

/**
 * Puts a hand-in among the earlier ones, oldest first. It goes by the download's own order, or else by its time,
 * whichever download was graded first. With neither, it is the latest.
 */
export function withHandIn(earlier: OpenHandIn[], added: OpenHandIn): OpenHandIn[] {
  const isRepeat = (other: OpenHandIn): boolean =>
    other.order === added.order && (added.order !== undefined || hasSameFiles(other, added));
  const repeated = earlier.find(isRepeat);
  const merged = { ...added, at: added.at ?? repeated?.at, late: added.late ?? repeated?.late };
  // Grading a download twice must not put it after work that came by e-mail in between.
  if (repeated && added.order !== undefined) return earlier.with(earlier.indexOf(repeated), merged);

  const others = earlier.filter((other) => other !== repeated);
  const place = others.findIndex((other) => isLater(other, added));
  return others.toSpliced(place < 0 ? others.length : place, 0, merged);
}

function isLater(a: OpenHandIn, b: OpenHandIn): boolean {
  if (a.order !== undefined && b.order !== undefined) return a.order > b.order;
  return a.at !== undefined && b.at !== undefined && instantOf(a.at, 'Z') > instantOf(b.at, 'Z');
}

function hasSameFiles(stored: OpenHandIn, added: OpenHandIn): boolean {
  const namesOf = ({ files, others, unreadable }: OpenHandIn): string =>
    JSON.stringify([Object.keys(files).sort(), others, unreadable]);
  const isSame = ([path, file]: [string, StoredFile]): boolean =>
    typeof file !== 'string' || file === added.files[path];
  return namesOf(stored) === namesOf(added) && Object.entries(stored.files).every(isSame);
}
