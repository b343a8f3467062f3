// A student's hand-ins as one piece of work: the latest version of each file, with earlier assignments behind it.
import { posix } from 'node:path';
import { greatest, group } from 'd3-array';
import type { Course } from '../course/course.ts';
import { isUntouchedStarter } from '../course/starter.ts';
import { workFileImportedAs } from '../judge/imports.ts';
import type { Files } from '../sandbox/bundle.ts';
import type { Source } from '../sandbox/compile.ts';
import type { Stop } from '../sandbox/outcome.ts';
import { nameMatcher, standsFor } from '../submission/file-names.ts';
import { Submission } from '../submission/submission.ts';
import { type Entry, folderOf, textFile } from '../submission/tree.ts';
import { Unreadable } from '../submission/trouble.ts';
import type { EarlierWork } from './earlier-work.ts';
import type { OpenHandIn, StoredFile } from './hand-ins.ts';

export interface Work {
  submission: Submission;
  files: Files;
  /** The hand-in that a file comes from. Undefined for one of an earlier assignment. */
  handInOf(path: string): OpenHandIn | undefined;
}

interface Version {
  path: string;
  file: StoredFile;
  handIn: OpenHandIn;
  /** From 1 for the oldest hand-in. 0 for a file that any other version should beat. */
  recency: number;
}

export async function workOf(course: Course, handIns: OpenHandIn[], earlierWork: () => EarlierWork): Promise<Work> {
  const own = latestVersions(course, handIns);
  const byPath = new Map(own.map((version) => [version.path, version]));
  const root = folderOf('work', entriesOf(own, 0));
  const submission = await Submission.search(root, course.files);
  for (const trouble of handIns.flatMap(({ unreadable = [] }) => unreadable))
    submission.inventory.unreadable.push({ path: trouble.path ?? '.', error: new Unreadable(trouble) });

  const match = nameMatcher(course.files);
  let borrowable: Version[] | undefined;
  function earlierVersions(): Version[] {
    borrowable ??= earlierWork().flatMap(({ assignment, handIns: theirs }) =>
      latestVersions(course, theirs).map((version) => ({ ...version, path: `(${assignment})/${version.path}` })),
    );
    return borrowable;
  }

  async function resolve(from: string, specifier: string): Promise<Source | Stop> {
    const found = await submission.resolve(from, specifier);
    if (!('text' in found) && found.reason !== 'missing-import') return found;
    const wanted = posix.join(posix.dirname(from), specifier);
    const exercise = workFileImportedAs(posix.basename(wanted), course);
    const isMeant = (version: Version): boolean =>
      version.recency > 0 && couldBe(version.path, wanted, exercise, course);
    const isBeside = ({ path }: Version): boolean => posix.dirname(path) === posix.dirname(wanted);

    const present = 'text' in found ? byPath.get(found.path) : undefined;
    if (present?.recency) {
      const newer = own.filter(
        (each) => each.recency > present.recency && isMeant(each) && (exercise || isBeside(each)),
      );
      return sourceOf(latestOf(newer)) ?? found;
    }
    const importer = byPath.get(from);
    const inOthers = own.filter((each) => each.handIn !== importer?.handIn && isMeant(each));
    if (inOthers.length > 0 && (importer || exercise)) return sourceOf(latestOf(inOthers)) ?? found;
    const borrowed = earlierVersions().filter(isMeant);
    // A borrowed file's helper is the one that it was handed in with.
    const chosen = (exercise ? undefined : borrowed.find(isBeside)) ?? latestOf(inOthers) ?? borrowed.at(-1);
    // Such as `alice_ex02.ts`, which was graded as that exercise.
    const isSigned = ({ path, recency }: Version): boolean =>
      recency > 0 && exercise !== undefined && match(posix.basename(path))?.id === exercise;
    return sourceOf(chosen ?? earlierVersions().findLast(isSigned)) ?? found;
  }

  return { submission, files: { resolve }, handInOf: (path) => byPath.get(path)?.handIn };
}

/** One version of each path, the latest last. An untouched starter or an unreadable file does not replace work. */
function latestVersions(course: Course, handIns: OpenHandIn[]): Version[] {
  const match = nameMatcher(course.files);
  function isBlank(path: string, file: StoredFile): boolean {
    if (typeof file !== 'string') return 'trouble' in file;
    const [id] = course.idsFor(match(posix.basename(path))?.id ?? '');
    return id !== undefined && isUntouchedStarter(course.exercise(id), file);
  }
  const versions = handIns.flatMap((handIn, index) =>
    Object.entries(handIn.files).map(([path, file]) => ({
      path,
      file,
      handIn,
      recency: isBlank(path, file) ? 0 : index + 1,
    })),
  );
  const latest = [...group(versions, ({ path }) => path).values()].map((all) => latestOf(all) as Version);
  return latest.sort((a, b) => a.recency - b.recency);
}

/** Of two that are as recent, the shallower. */
const latestOf = (versions: Version[]): Version | undefined =>
  greatest(versions, (a, b) => a.recency - b.recency || b.path.length - a.path.length);

/** Whether the file at `path`, wherever it lies, has the name that an import of `wanted` asks for. */
function couldBe(path: string, wanted: string, exercise: string | undefined, course: Course): boolean {
  const name = posix.basename(path);
  if (exercise) return workFileImportedAs(name, course) === exercise;
  const asIndex = standsFor(name, 'index') ? [posix.basename(posix.dirname(path))] : [];
  return [name, ...asIndex].some((each) => standsFor(each, posix.basename(wanted)));
}

function sourceOf(version: Version | undefined): Source | undefined {
  return typeof version?.file === 'string' ? { path: version.path, text: version.file } : undefined;
}

function entriesOf(versions: Version[], depth: number): Entry[] {
  const stepsOf = ({ path }: Version): string[] => path.split('/');
  const [files = [], deeper = []] = [true, false].map((isHere) =>
    versions.filter((version) => (stepsOf(version).length === depth + 1) === isHere),
  );
  const folders = [...group(deeper, (version) => stepsOf(version)[depth] as string)];
  return [...files.map(entryOf), ...folders.map(([name, inside]) => folderOf(name, entriesOf(inside, depth + 1)))];
}

/** Reads as the file did when it was handed in. */
function entryOf({ path, file, recency }: Version): Entry {
  const name = posix.basename(path);
  if (typeof file === 'string') return { ...textFile(name, file), recency };
  if ('trouble' in file) return { ...textFile(name, ''), read: () => Promise.reject(new Unreadable(file.trouble)) };
  if (file.refused === 'refused-link') return { kind: 'link', name };
  return { ...textFile(name, ''), size: () => Number.POSITIVE_INFINITY, recency };
}
