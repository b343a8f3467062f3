// The ways in which a folder can be read. Where there is more than one, only the instructor can choose.
import { sum } from 'd3-array';
import { naturalOrder } from '../base/names.ts';
import { isArchiveName } from '../submission/archive.ts';
import { holdsSpecs, isWorkFolder } from '../submission/contents.ts';
import type { Entry, Folder } from '../submission/tree.ts';
import { combine, type Download } from './download.ts';
import { exerciseNumbered, namesPart, namesSection } from './folder-names.ts';
import type { NameClues } from './lms/lms.ts';
import { readLmsDownload } from './lms/read-download.ts';
import { readNamedFiles } from './named-files.ts';
import { downloadsOf, isFromLms, type Section } from './sections.ts';
import { oneFolderEach, type Subfolder, type Surroundings, subfolderOf } from './subfolder.ts';

export const READINGS = ['student', 'class', 'sections'] as const;

/** One student's work; a class; or a class whose folders are sections, each with its students. */
export interface Readings {
  student?: true;
  class?: Download;
  sections?: Download;
}

export interface Search extends Surroundings, NameClues {
  /** Whether `grade` writes to this entry of the folder, or somewhere inside it. */
  isOutput(entry: Entry, parent: Folder): boolean;
}

/** Some entries of one folder. */
interface Entries {
  entries: Entry[];
  subfolders: Subfolder[];
}

const STUDENT: Readings = { student: true };
const MAX_WRAPPERS = 4;

export async function readingsOf(folder: Folder, search: Search, depth = 0): Promise<Readings> {
  const listing = await list(folder, search);
  const { entries, subfolders } = listing;
  const fromLms = await readAsLms(listing, search);
  if (fromLms) return fromLms;
  if (isCheckout(entries)) return STUDENT;

  const files = readNamedFiles(entries, search.ids);
  if (files) {
    const download = combine([
      { layout: 'files', senders: files.senders, leftOut: [] },
      await beside(only(files.rest, listing)),
    ]);
    return files.isClear ? { class: download } : { ...STUDENT, class: download };
  }

  const loose = entries.filter(({ name, kind }) => kind !== 'folder' && search.isAnswer(name)).length;
  const named = subfolders.filter(({ name }) => !namesPart(name, search.ids));
  const people = await withWork(named, Math.max(2, loose + 1));
  if (people.length === 0 && (loose > 0 || subfolders.length === 0)) return STUDENT;
  if (people.length > 1 && (await areOneForEachExercise(named, search.ids))) {
    // A bare number is as likely a student's.
    const areNumbers = people.every(({ name }) => /^\d+$/.test(name));
    return areNumbers ? { ...STUDENT, class: oneFolderEach(entries, subfolders) } : STUDENT;
  }

  const readings = await readAsFolders(folder, listing, search, depth);
  // A few folders beside the answers may be students beside stray files, or one student's earlier tries.
  return loose > 0 && loose >= people.length ? { ...STUDENT, ...readings } : readings;
}

/** For an instructor who says that it is a class, whatever the names suggest. */
export async function readAsClass(folder: Folder, search: Search): Promise<Download> {
  const { entries, subfolders } = await list(folder, search);
  return oneFolderEach(entries, subfolders);
}

async function list(folder: Folder, search: Search): Promise<Entries> {
  const listing: Entries = { entries: [], subfolders: [] };
  for (const entry of folder.entries().toSorted((a, b) => naturalOrder(a.name, b.name))) {
    const subfolder = subfolderOf(entry, folder, search);
    if (search.isOutput(entry, folder) && !(await subfolder?.answers())?.size) continue;
    listing.entries.push(entry);
    if (subfolder) listing.subfolders.push(subfolder);
  }
  return listing;
}

function only(entries: Entry[], { subfolders }: Entries): Entries {
  const wanted = new Set(entries);
  return { entries, subfolders: subfolders.filter(({ entry }) => wanted.has(entry)) };
}

/** The first subfolders that hold any work. No more are searched than it takes. */
async function withWork(subfolders: Subfolder[], most: number): Promise<Subfolder[]> {
  const found: Subfolder[] = [];
  for (const each of subfolders) if (found.length < most && (await each.answers()).size > 0) found.push(each);
  return found;
}

/**
 * The folders beside a download, where work that came by e-mail is often put. If none holds any work, they are more
 * likely notes than students.
 */
async function beside({ entries, subfolders }: Entries): Promise<Download> {
  return oneFolderEach(entries, (await withWork(subfolders, 1)).length > 0 ? subfolders : []);
}

async function readAsLms(listing: Entries, search: Search): Promise<Readings | undefined> {
  const download = await readLmsDownload(listing.entries, search);
  if (!download) return undefined;
  const isWork = ({ name, kind }: Entry): boolean => kind === 'folder' || isArchiveName(name) || search.isAnswer(name);
  const rest = new Set(download.rest);
  // A photograph called `IMG_2027_1231_a.png`, beside a student's answers, is no download.
  if (download.rest.some(isWork) && !listing.entries.some((entry) => !rest.has(entry) && isWork(entry)))
    return undefined;

  const all = combine([download, await beside(only(download.rest, listing))]);
  const mayBeOwnName = download.senders.length === 1 && download.rest.some(({ name }) => search.isAnswer(name));
  return mayBeOwnName ? { ...STUDENT, class: all } : { class: all };
}

function isCheckout(entries: Entry[]): boolean {
  const isProject = entries.some(({ name }) => name === 'package.json');
  return entries.some(holdsSpecs) || (isProject && entries.some(isWorkFolder));
}

/** Such as `01-line/ex01.ts` beside `03-mse/ex03.ts`, but not the clones `ex03-alice` and `ex03-bob`. */
async function areOneForEachExercise(subfolders: Subfolder[], ids: readonly string[]): Promise<boolean> {
  const seen = new Set<string>();
  for (const subfolder of subfolders) {
    const answers = await subfolder.answers();
    if (answers.size === 0) continue;
    const id = exerciseNumbered(subfolder.name, ids);
    const isNumberedStudent = answers.size > 1 && /^\d/.test(subfolder.name);
    if (!id || seen.has(id) || !answers.has(id) || isNumberedStudent) return false;
    seen.add(id);
  }
  return true;
}

/** Each subfolder is a student, unless it holds a class. A student with two tries at the work can look like one. */
async function readAsFolders(folder: Folder, listing: Entries, search: Search, depth: number): Promise<Readings> {
  const { subfolders } = listing;
  const classes: Section[] = [];
  for (const subfolder of depth < MAX_WRAPPERS ? subfolders : []) {
    const opened = await subfolder.open();
    const inner = opened ? await readingsOf(opened, search, depth + 1) : STUDENT;
    const isUnclear = Object.keys(inner).length > 1;
    if (isUnclear && subfolders.length === 1 && !couldBeStudent(subfolder, inner, folder, search)) return inner;
    if (inner.class && !isUnclear && (await subfolder.answers()).size > 0)
      classes.push({ subfolder, download: inner.class });
  }

  const hasMany = ({ download }: Section): boolean => download.senders.length > 1;
  const isCertain = (section: Section): boolean => {
    const { subfolder, download } = section;
    if (namesSection(subfolder.name)) return classes.some(hasMany);
    if (hasMany(section)) return isFromLms(download) || namesPart(subfolder.name, search.ids);
    return subfolders.length === 1 && (isFromLms(download) || subfolder.name === folder.name);
  };
  const certain = classes.filter(isCertain);
  const possible = classes.filter((section) => hasMany(section) && !isCertain(section));

  async function through(sections: Section[]): Promise<Download> {
    if (sections.length === 0) return oneFolderEach(listing.entries, subfolders);
    const opened = new Set(sections.map(({ subfolder }) => subfolder.entry));
    const others = await beside(
      only(
        listing.entries.filter((entry) => !opened.has(entry)),
        listing,
      ),
    );
    return combine([...(await downloadsOf(sections, others.senders, search.ids)), others]);
  }

  if (possible.length === 0) {
    const named = subfolders.filter(({ name }) => !namesPart(name, search.ids));
    const isAllParts = (await withWork(named, 1)).length === 0 && (await withWork(subfolders, 1)).length > 0;
    return certain.length === 0 && isAllParts ? STUDENT : { class: await through(certain) };
  }
  const [asStudents, asSections] = [await through(certain), await through([...certain, ...possible])];
  const students = subfolders.length - certain.length - possible.length;
  if (students === 0 && !haveSameFolders(possible)) return { class: asSections };
  const mayBeSections = sum(possible, ({ download }) => download.senders.length) > students;
  return mayBeSections ? { class: asStudents, sections: asSections } : { class: asStudents };
}

/** Whether the only subfolder of `parent` could be a class of one, and not a wrapper. */
function couldBeStudent({ name }: Subfolder, inner: Readings, parent: Folder, { ids }: Search): boolean {
  return name !== parent.name && !namesPart(name, ids) && inner.student === true && inner.class?.layout === 'folders';
}

/** Students who follow one pattern do, and so do sections whose students are numbered from 1. */
function haveSameFolders(sections: Section[]): boolean {
  const lists = sections.map(({ download }) => download.senders.map(({ id }) => id).join('/'));
  return lists.length > 1 && new Set(lists).size === 1;
}
