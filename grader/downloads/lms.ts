import { greatest, group } from 'd3-array';
import { type Entry, type Folder, folderOf } from '../submission/tree.ts';
import { type Named, sortAttempts } from './blackboard.ts';
import { chooseCanvasReadings, restoreCanvasNames } from './canvas.ts';
import { type Reading, readBlackboardName, readCanvasName, readManabaName, readMoodleName } from './download-names.ts';
import type { Download, HandIn, Layout } from './hand-in.ts';

/** The most distinctive first, since the first wins a tie. */
const SYSTEMS: [Layout, (entry: Entry) => Reading[]][] = [
  ['moodle', ({ name }) => readMoodleName(name)],
  ['blackboard', ({ name }) => readBlackboardName(name)],
  ['canvas', ({ name, kind }) => (kind === 'folder' ? [] : readCanvasName(name))],
  ['manaba', ({ name, kind }) => (kind === 'folder' ? readManabaName(name) : [])],
];

/** The entries that one system named, sorted by student, and the rest. Undefined when no system named any. */
export async function readLmsDownload(
  entries: Entry[],
  isAnswer: (name: string) => boolean,
): Promise<(Download & { rest: Entry[] }) | undefined> {
  const safe = entries.filter(({ kind }) => kind !== 'unsafe');
  const tried = SYSTEMS.map(([layout, read]) => ({ layout, read, own: safe.filter((each) => read(each).length > 0) }));
  const best = greatest(tried, ({ own }) => own.length);
  if (!best || best.own.length === 0) return undefined;

  const { layout, read, own } = best;
  const readings = layout === 'canvas' ? chooseCanvasReadings(own.map(read)) : own.flatMap(read);
  const named = readings.map((reading, index): Named => ({ ...reading, entry: own[index] as Entry }));
  const { latest, earlier } = layout === 'blackboard' ? await sortAttempts(named) : { latest: named, earlier: [] };
  const students = [...group(latest, ({ id }) => id).values()];
  if (layout === 'canvas') for (const files of students) restoreCanvasNames(files, isAnswer);

  const taken = new Set(own);
  return {
    layout,
    handIns: students.map(toHandIn),
    leftOut: earlier.filter(({ file }) => file).map(({ entry }) => ({ path: entry.name, reason: 'earlier-attempt' })),
    rest: entries.filter((entry) => !taken.has(entry)),
  };
}

function toHandIn(all: Named[]): HandIn {
  const { id, name, alias } = all[0] as Named;
  const late = all.some((each) => each.late) || undefined;
  return { id, name, aliases: alias ? [alias] : undefined, late, folder: gather(id, all) };
}

function gather(id: string, all: Named[]): Folder {
  const [first] = all;
  // The folder itself, where there is one, since it knows which links stay inside it.
  if (all.length === 1 && first?.entry.kind === 'folder' && !first.file) return first.entry;
  const entriesOf = ({ entry, file }: Named): Entry[] =>
    file ? [{ ...entry, name: file }] : entry.kind === 'folder' ? entry.entries() : [];
  return { ...folderOf(id, []), entries: () => all.flatMap(entriesOf) };
}
