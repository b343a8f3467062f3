// The path given to `grade`, opened and sorted by student.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { naturalOrder } from '../base/names.ts';
import { isInside, realPathOf } from '../base/paths.ts';
import { messageOf, problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { isArchiveName } from '../submission/archive.ts';
import { diskFolder } from '../submission/disk.ts';
import { nameMatcher } from '../submission/file-names.ts';
import { openArchive } from '../submission/open-archive.ts';
import type { Folder } from '../submission/tree.ts';
import { Unreadable } from '../submission/trouble.ts';
import type { Download } from './download.ts';
import { readLmsDownload } from './lms/read-download.ts';
import { downloadMessages } from './messages.ts';
import { READINGS, readAsClass, readingsOf, type Search } from './readings.ts';
import { looksJapanese } from './sheets/decode-sheet.ts';

export interface Opening {
  path: string;
  /** What the instructor says that it is. */
  as?: (typeof READINGS)[number];
  /** The folder of grades, and the names in it that `grade` writes. They are no students. */
  output: { dir: string; names: string[] };
  knownIds: Set<string>;
  /** The command as it was typed, with a reading added. */
  commandWith(reading: string): string;
}

export async function openDownload(course: Pick<Course, 'dir' | 'files'>, opening: Opening): Promise<Download> {
  const root = await openRoot(opening.path);
  const download = await findStudents(root, searchFor(course, opening), opening);
  const senders = download.senders.toSorted((a, b) => naturalOrder(a.id, b.id));
  if (root.entries().length === 0 || senders.length === 0)
    throw problem(downloadMessages, (m) => m.nobody(opening.path));

  const names = senders.map(({ id, name }) => `${id} ${name ?? ''}`).join('\n');
  if (root.hasGuessedNames && /[^\0-~]/.test(names) && !looksJapanese(names))
    throw problem(downloadMessages, (m) => m.unreadableNames(opening.path));
  return { ...download, senders };
}

async function openRoot(path: string): Promise<Folder> {
  if (statSync(path).isDirectory()) return diskFolder(path);
  if (!isArchiveName(path)) throw problem(downloadMessages, (m) => m.notGradable(path));
  return openArchive(basename(path), path).catch((error: unknown) => {
    const isOtherKind = error instanceof Unreadable && error.trouble.kind === 'archive';
    throw problem(downloadMessages, (m) => (isOtherKind ? m.notGradable(path) : m.badArchive(path, messageOf(error))));
  });
}

function searchFor({ dir, files: ids }: Pick<Course, 'dir' | 'files'>, { path, output, knownIds }: Opening): Search {
  const [given, out, solutions] = [path, output.dir, join(dir, 'solutions')].map(realPathOf) as [
    string,
    string,
    string,
  ];
  const match = nameMatcher(ids);
  return {
    ids,
    knownIds,
    isAnswer: (name) => match(name) !== undefined,
    isOffLimits: (target) => isInside(solutions, target) || isInside(target, solutions) || isInside(target, given),
    isOutput: ({ name }, { realPath: parent }) =>
      parent === out ? output.names.includes(name) : parent !== undefined && isInside(join(parent, name), out),
  };
}

async function findStudents(root: Folder, search: Search, { path, as, commandWith }: Opening): Promise<Download> {
  // One student's folder may come out of an LMS's download, and then its name says who it is.
  const named = await readLmsDownload([root], search);
  const alone = named ?? { layout: 'student', senders: [{ id: root.name, handIns: [{ folder: root }] }], leftOut: [] };
  if (as === 'student' || (as === undefined && named?.senders[0]?.participant)) return alone;

  const readings = await readingsOf(root, search);
  if (as) return readings[as] ?? readings.class ?? (await readAsClass(root, search));
  const possible = READINGS.filter((reading) => readings[reading]);
  if (possible.length === 1) return readings.class ?? alone;

  const idsOf = (reading: 'class' | 'sections'): string[] => readings[reading]?.senders.map(({ id }) => id) ?? [];
  throw problem(downloadMessages, (m) => {
    const choices = possible.map((reading) => {
      const meaning =
        reading === 'student' ? m.oneStudent : m.students(idsOf(reading).length, idsOf(reading).slice(0, 3));
      return `\n\n${meaning}\n  ${commandWith(reading)}`;
    });
    return m.unclear(path) + choices.join('');
  });
}
