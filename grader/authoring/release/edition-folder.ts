// The folder that an edition is released into. A receipt there tells a release's own files from everyone else's.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { decode } from '../../base/decode.ts';
import { isInside, realPathOf } from '../../base/paths.ts';
import { problem } from '../../base/problem.ts';
import type { Course } from '../../course/course.ts';
import { asJson, type FilesToWrite, readFiles } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { listed, obstacleTo, writeFiles } from '../write.ts';
import { isSpec } from './edition.ts';

const RECEIPT = '.hanamaru-release.json';
/** Whatever a receipt says, only files in these folders are ever removed. */
const REMOVABLE = /^(exercises|vendor)(\/[^./\\][^/\\]*)+$/;

const receiptSchema = z.object({ format: z.literal(1), sha256: z.record(z.string(), z.string()) });

export interface Update {
  /** Files that were edited in the edition, and that this release has no news for. */
  kept: string[];
  apply(): void;
}

const hashOf = (content: FilesToWrite[string]): string => createHash('sha256').update(content).digest('hex');

function readReceipt(dir: string): Record<string, string> {
  const path = join(dir, RECEIPT);
  try {
    return existsSync(path) ? receiptSchema.parse(JSON.parse(decode(readFileSync(path)))).sha256 : {};
  } catch {
    throw problem(authoringMessages, (m) => m.badReceipt(path));
  }
}

/** Refuses a folder where the edition would hold the solutions, or would become part of the course. */
export function checkEditionFolder(course: Course, dir: string): void {
  const [target, home] = [realPathOf(dir), realPathOf(course.dir)];
  const isPartOfCourse = ['exercises', 'solutions', 'work'].some((name) =>
    isInside(realPathOf(join(home, name)), target),
  );
  if (isInside(target, home) || isPartOfCourse) throw problem(authoringMessages, (m) => m.overlapsCourse(dir));
  if (existsSync(join(dir, 'solutions'))) throw problem(authoringMessages, (m) => m.holdsSolutions(dir));
}

/** Throws, with nothing written, if the release would replace or remove anything but its own untouched files. */
export function planUpdate(dir: string, files: FilesToWrite): Update {
  const before = readReceipt(dir);
  const after = Object.fromEntries(Object.entries(files).map(([path, content]) => [path, hashOf(content)]));
  const stale = Object.keys(before).filter((path) => !(path in after) && REMOVABLE.test(path));
  // Someone else's spec would be taken for an exercise that has no answers.
  const specs = Object.keys(readFiles(dir, 'exercises')).filter(isSpec);
  const kept: string[] = [];
  const taken = new Set<string>();

  for (const path of new Set([...Object.keys(files), ...stale, ...specs])) {
    const obstacle = obstacleTo(dir, path);
    if (obstacle === undefined) continue;
    const isFile = obstacle === path && statSync(join(dir, path), { throwIfNoEntry: false })?.isFile();
    if (isFile && [before[path], after[path]].includes(hashOf(readFileSync(join(dir, path))))) continue;
    if (isFile && path in after && before[path] === after[path]) kept.push(path);
    else taken.add(obstacle);
  }
  if (taken.size > 0) throw problem(authoringMessages, (m) => m.notOurs(dir, listed([...taken])));

  const changed = Object.entries(files).filter(
    ([path]) => before[path] !== after[path] || !existsSync(join(dir, path)),
  );
  return {
    kept,
    apply() {
      writeFiles(dir, Object.fromEntries(changed));
      for (const path of stale) rmSync(join(dir, path), { force: true });
      // Last, so that a release that was cut short can simply be run again.
      writeFiles(dir, { [RECEIPT]: asJson({ format: 1, sha256: after } satisfies z.input<typeof receiptSchema>) });
    },
  };
}
