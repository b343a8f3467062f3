// The path given to `grade`, opened and sorted by student.

import { statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { isInside, realPathOf } from '../base/paths.ts';
import { messageOf, problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { type Folder, isZip } from '../submission/tree.ts';
import { openZip } from '../submission/zip.ts';
import type { Download } from './hand-in.ts';
import { findStudents, type Search } from './layout.ts';
import { downloadMessages } from './messages.ts';

/** Whether the path is the course's own code, whose grades nobody needs to keep. */
export function isTrial(course: Course, path: string): boolean {
  const home = realPathOf(course.dir);
  return path === home || ['solutions', 'examples', 'work'].some((name) => isInside(join(home, name), path));
}

export async function openDownload(course: Course, path: string, out: string, as: Search['as']): Promise<Download> {
  const [realPath, realOut] = [realPathOf(path), realPathOf(out)];
  const solutions = realPathOf(join(course.dir, 'solutions'));
  const root = await openRoot(path);
  const download = await findStudents(root, {
    ids: course.ids,
    as,
    isOffLimits: (target) => isInside(solutions, target) || isInside(target, solutions) || isInside(target, realPath),
    isOutput: ({ name }, { realPath: parent }) =>
      parent === realOut
        ? /^(results\.json|(grades|upload|adjustments)\.csv|report\.html|feedback|trial)$/.test(name)
        : parent !== undefined && isInside(join(parent, name), realOut),
  });
  if (root.entries().length === 0 || download.handIns.length === 0)
    throw problem(downloadMessages, (m) => m.nobody(path));
  return download;
}

async function openRoot(path: string): Promise<Folder> {
  if (statSync(path).isDirectory()) return diskFolder(path);
  if (!isZip(diskFile(path))) throw problem(downloadMessages, (m) => m.notGradable(path));
  return openZip(basename(path, extname(path)), path).catch((error: unknown) => {
    throw problem(downloadMessages, (m) => m.badZip(path, messageOf(error)));
  });
}
