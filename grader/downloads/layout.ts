// Finds the students in whatever was given to `grade`, through any wrapper folders.
import { naturalOrder } from '../base/names.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Entry, Folder } from '../submission/tree.ts';
import { type Box, boxOf, type Surroundings, withWork } from './boxes.ts';
import { type Download, folderClass, join } from './hand-in.ts';
import { readLmsDownload } from './lms.ts';
import { isCheckout, isOneStudent, looseAnswers } from './one-student.ts';

export interface Search extends Surroundings {
  /** What the instructor says that the folder is. */
  as?: 'student' | 'class';
  /** Whether `grade` writes to this entry of the folder, or somewhere inside it. */
  isOutput(entry: Entry, parent: Folder): boolean;
}

const MAX_WRAPPERS = 4;
/** With more students' folders than this, a folder is a class, and is not searched for downloads. */
const MAX_STUDENTS_BESIDE = 20;

export async function findStudents(root: Folder, search: Search): Promise<Download> {
  // One student's folder may come out of an LMS's download, and then its name says who it is.
  const named = await readLmsDownload([root], () => false);
  const isOne = (search.as ?? (named?.layout === 'moodle' && 'student')) === 'student';
  const download = (isOne ? undefined : await findClass(root, search, 0)) ?? named;
  if (!download) return { layout: 'student', handIns: [{ id: root.name, folder: root }], leftOut: [] };
  const handIns = download.handIns.toSorted((a, b) => naturalOrder(a.id, b.id));
  return { layout: download.layout, handIns, leftOut: download.leftOut };
}

/** Undefined when the folder is one student's. */
async function findClass(folder: Folder, search: Search, depth: number): Promise<Download | undefined> {
  const { ids } = search;
  const isForced = depth === 0 && search.as === 'class';
  const entries = await withoutOutput(folder, search);
  const boxesIn = (some: Entry[]): Box[] => some.flatMap((entry) => boxOf(entry, folder, search) ?? []);

  const match = nameMatcher(ids);
  const lms = await readLmsDownload(entries, (name) => match(name) !== undefined);
  if (lms) {
    // Work that came by e-mail is often put in a folder beside the download.
    const added = boxesIn(lms.rest);
    // Canvas's and manaba's shapes also come about by chance, as in `ex03_2027_01_02.ts`, so they need a majority.
    const otherWork = (await withWork(added)).length + looseAnswers(lms.rest, ids);
    const isSure = ['moodle', 'blackboard'].includes(lms.layout) || entries.length - lms.rest.length > otherWork;
    if (isSure) return join([lms, await classBeside(lms.rest, added)]);
  }
  if (!isForced && isCheckout(entries)) return undefined;

  const [boxes, loose] = [boxesIn(entries), looseAnswers(entries, ids)];
  const isOne = !isForced && (await isOneStudent(loose, boxes, ids));
  // A wrapper may well have the name of a part of one student's work, such as `week3`.
  const mayWrap = depth < MAX_WRAPPERS && !(isOne && loose > 1);
  const inner = mayWrap ? await findInnerClasses(folder, boxes, search, depth) : undefined;
  if (!inner) return isOne ? undefined : folderClass(entries, boxes);
  const outside = entries.filter((entry) => !inner.has(entry));
  const beside = boxes.filter(({ entry }) => !inner.has(entry));
  return join([...inner.values(), await classBeside(outside, beside)]);
}

/** Folders with no work in them are students only among students. */
async function classBeside(entries: Entry[], boxes: Box[]): Promise<Download> {
  return folderClass(entries, (await withWork(boxes, 1)).length > 0 ? boxes : []);
}

/**
 * The classes inside wrapper folders or sections. A student's own folder can look like a class, with two tries at
 * the work in it, so plain folders count only when all the work is in classes and no name comes twice.
 */
async function findInnerClasses(
  folder: Folder,
  boxes: Box[],
  search: Search,
  depth: number,
): Promise<Map<Entry, Download> | undefined> {
  const found = new Map<Entry, Download>();
  let students = 0;
  for (const box of boxes) {
    const opened = (await box.answers()).size > 0 && (await box.open());
    if (opened === false) continue;
    const inner = opened && (await findClass(opened, search, depth + 1));
    const isNamesake = boxes.length === 1 && box.name === folder.name;
    // Beside other folders, a download with one student in it is that student's own folder.
    const isAlone = isNamesake || (boxes.length === 1 && inner?.layout !== 'folders');
    if (inner && (inner.handIns.length > 1 || isAlone)) {
      const leftOut = inner.leftOut.map((each) => ({ ...each, path: `${box.entry.name}/${each.path}` }));
      found.set(box.entry, { ...inner, leftOut });
    } else if (++students > MAX_STUDENTS_BESIDE) break;
  }
  const plain = [...found].filter(([, { layout }]) => layout === 'folders');
  const ids = plain.flatMap(([, { handIns }]) => handIns.map(({ id }) => id));
  const others = boxes.length - found.size;
  const areSections = students === 0 && new Set(ids).size === ids.length && ids.length > 2 * others;
  if (!areSections) for (const [entry] of plain) found.delete(entry);
  return found.size > 0 ? found : undefined;
}

async function withoutOutput(folder: Folder, search: Search): Promise<Entry[]> {
  const kept: Entry[] = [];
  for (const entry of folder.entries().toSorted((a, b) => naturalOrder(a.name, b.name)))
    if (!search.isOutput(entry, folder) || (await boxOf(entry, folder, search)?.answers())?.size) kept.push(entry);
  return kept;
}
