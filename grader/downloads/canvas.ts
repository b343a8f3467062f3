import { greatest, group, least, median } from 'd3-array';
import { parseSourceName } from '../submission/file-names.ts';
import type { Reading } from './download-names.ts';

const REPEAT_MARK = /-(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]+$)/i;

/**
 * Chooses one reading of each name, by what holds across a download: an upload's number is never shared by two
 * files, and is of much the same size as the others. Where that does not decide, the first reading stands.
 */
export function chooseCanvasReadings(all: Reading[][]): Reading[] {
  const uses = group(all.flat(), ({ upload }) => upload);
  const isShared = ({ upload }: Reading): boolean => (uses.get(upload)?.length ?? 0) > 1;
  const possible = all.map((readings) => (readings.every(isShared) ? readings : readings.filter((r) => !isShared(r))));
  const usual = median(possible, (readings) => (readings.length === 1 ? readings[0]?.upload : undefined));
  const oddness = ({ upload = 1 }: Reading): number => (usual ? Math.abs(Math.log((upload + 1) / usual)) : 0);
  return possible.map((readings) => least(readings, oddness) as Reading);
}

/**
 * Canvas marks a file that was uploaded again, which would break imports of it. The newest upload gets its name
 * back. `isAnswer` guards a name such as `ex-3.ts`, whose ending is no such mark.
 */
export function restoreCanvasNames(files: Reading[], isAnswer: (name: string) => boolean): void {
  const restored = ({ file = '' }: Reading): string => {
    const name = file.replace(REPEAT_MARK, '');
    return isAnswer(file) && !isAnswer(name) ? file : name;
  };
  for (const [name, copies] of group(files, restored)) {
    // `step-1.ts` and `step-2.ts`, with no `step.ts`, are two files.
    const areCopies = copies.length === 1 || isAnswer(name) || copies.some(({ file }) => file === name);
    const newest = greatest(copies, ({ upload = 0 }) => upload) as Reading;
    // An import of `./util` finds a lone `util-1.ts` anyway, and one of `./step-1` must go on working.
    const isFoundAnyway = copies.length === 1 && !isAnswer(name) && parseSourceName(name);
    if (!areCopies || isFoundAnyway) continue;
    for (const older of copies) if (older.file === name) older.file = name.replace(/(?=\.[^.]*$)|$/, '-0');
    newest.file = name;
  }
}
