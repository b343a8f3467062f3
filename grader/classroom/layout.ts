// Tells one student's folder from a class's, and finds the students in a class, through any wrapper folders.
import { findId, naturalOrder } from '../course/ids.ts';
import { holdsSpecs, isWorkFolder } from '../submission/contents.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Entry, Folder } from '../submission/tree.ts';
import { type Box, boxOf, type Surroundings } from './boxes.ts';
import { type Download, folderClass, join } from './hand-in.ts';
import { readLmsDownload } from './lms.ts';

export interface Search extends Surroundings {
  /** What the instructor says that the folder is. */
  as?: 'student' | 'class';
  /** Whether `grade` writes to this entry of the folder, or somewhere inside it. */
  isOutput(entry: Entry, parent: Folder): boolean;
}

/** What a student calls a part of their own work. Beside real students, such a folder is a student all the same. */
const PART =
  /^(work|solutions|src|lib|tests?|dist|build|old|backup|bak|drafts?|final|copy|(v|version|week|part|lesson|day|unit|chapter|lab|hw|task|第)[\s_-]*\d+[回週章]?)$/i;
const MAX_WRAPPERS = 4;

export async function findStudents(root: Folder, search: Search): Promise<Download> {
  const download = search.as === 'student' ? undefined : await findClass(root, search, 0);
  if (!download) return { layout: 'student', handIns: [{ id: root.name, folder: root }], leftOut: [] };
  return { ...download, handIns: download.handIns.toSorted((a, b) => naturalOrder(a.id, b.id)) };
}

/** Undefined when the folder is one student's. */
async function findClass(folder: Folder, search: Search, depth: number): Promise<Download | undefined> {
  const match = nameMatcher(search.ids);
  const isForced = depth === 0 && search.as === 'class';
  const entries = await withoutOutput(folder, search);
  const lms = await readLmsDownload(entries, (name) => match(name) !== undefined);
  const rest = lms?.rest ?? entries;
  const boxes = rest.flatMap((entry) => boxOf(entry, folder, search) ?? []);

  // One student's `ex03_2027_01_02.ts` has the shape of a Canvas name, so those must outnumber the other work.
  const otherWork = boxes.length + rest.filter(({ name }) => match(name)).length;
  if (lms && (lms.layout !== 'canvas' || entries.length - rest.length > otherWork))
    // Work that came by e-mail is often put in a folder beside the download.
    return join([lms, folderClass(rest, await firstWithWork(boxes, Infinity))]);

  const all = entries.flatMap((entry) => boxOf(entry, folder, search) ?? []);
  if (!isForced && (await isOneStudent(entries, all, search))) return undefined;
  const inner = depth < MAX_WRAPPERS ? await findInnerClasses(folder, all, search, depth) : new Map<Box, Download>();
  const students = all.filter((box) => !inner.has(box));
  const outside = entries.filter((entry) => ![...inner.keys()].some((box) => box.entry === entry));
  return join([
    ...inner.values(),
    folderClass(outside, inner.size > 0 ? await firstWithWork(students, Infinity) : all),
  ]);
}

async function isOneStudent(entries: Entry[], boxes: Box[], { ids }: Search): Promise<boolean> {
  const isProject = entries.some(isWorkFolder) && entries.some(({ name }) => name === 'package.json');
  if (isProject || entries.some(holdsSpecs) || boxes.length === 0) return true;
  const match = nameMatcher(ids);
  const loose = new Set(entries.flatMap(({ name }) => match(name)?.id ?? [])).size;
  const isPart = ({ name }: Box): boolean => PART.test(name) || (/\D/.test(name) && findId(name, ids) !== undefined);
  const [first, second] = await firstWithWork(
    boxes.filter((box) => !isPart(box)),
    2,
  );
  if (first) return !second && loose > (await first.answers());
  return loose > 0 || (await firstWithWork(boxes, 1)).length > 0;
}

/**
 * The classes inside wrapper folders or sections. A student's own folder can look like a class, with two tries at
 * the work in it, so plain folders count only when every box is a class and no name comes twice.
 */
async function findInnerClasses(
  folder: Folder,
  boxes: Box[],
  search: Search,
  depth: number,
): Promise<Map<Box, Download>> {
  const found = new Map<Box, Download>();
  for (const box of boxes) {
    if ((await box.answers()) === 0) continue;
    const opened = await box.open();
    const inner = opened && (await findClass(opened, search, depth + 1));
    const isNamesake = boxes.length === 1 && box.name === folder.name;
    if (!inner || !(inner.layout !== 'folders' || inner.handIns.length > 1 || isNamesake)) return new Map();
    const leftOut = inner.leftOut.map((each) => ({ ...each, path: `${box.entry.name}/${each.path}` }));
    found.set(box, { ...inner, leftOut });
  }
  const plain = [...found.values()].filter(({ layout }) => layout === 'folders');
  const ids = plain.flatMap(({ handIns }) => handIns.map(({ id }) => id));
  const hasEmptyStudents = plain.length === 1 && found.size < boxes.length && ids.length <= boxes.length;
  return new Set(ids).size < ids.length || hasEmptyStudents ? new Map() : found;
}

async function firstWithWork(boxes: Box[], most: number): Promise<Box[]> {
  const found: Box[] = [];
  for (const box of boxes) if (found.length < most && (await box.answers()) > 0) found.push(box);
  return found;
}

async function withoutOutput(folder: Folder, search: Search): Promise<Entry[]> {
  const kept: Entry[] = [];
  for (const entry of folder.entries().toSorted((a, b) => naturalOrder(a.name, b.name)))
    if (!search.isOutput(entry, folder) || (await boxOf(entry, folder, search)?.answers())) kept.push(entry);
  return kept;
}
