// The code that is compared: each student's, the reference's, and what the course gave to everyone.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as z from 'zod';
import { decode } from '../base/decode.ts';
import { LANGUAGES } from '../base/language.ts';
import type { Course } from '../course/course.ts';
import { importedAmong, providedFile } from '../course/provided.ts';
import { starterOf } from '../course/starter.ts';
import { unpack } from '../gradebook/packing.ts';
import type { StudentResult } from '../gradebook/results.ts';
import { nameMatcher } from '../submission/file-names.ts';
import { lexemesOf } from './lexemes.ts';

export interface CodeFile {
  path: string;
  text: string;
}

/** What is compared as one: a work file, or all the other files that work files import. */
export interface ComparedPart {
  /** Those of the work file. None for the imported files. */
  exercises: string[];
  given: string[];
  reference: CodeFile[];
}

const CODE = /\.[cm]?[jt]sx?$/i;
/** Checking the failed cases too would take longer than the whole search. */
const sourcesSchema = z.object({ sources: z.record(z.string(), z.string()) });

const readText = (path: string): string => decode(readFileSync(path)).replace(/\r\n?/g, '\n');

/** One for each work file of these exercises, and last the imported files. */
export function partsOf(course: Course, ids: string[]): ComparedPart[] {
  const referenceOf = referenceReader(join(course.dir, 'solutions'));
  const parts = [...new Set(ids.map(course.fileOf))].map((file): ComparedPart => {
    const exercises = ids.filter((id) => course.fileOf(id) === file);
    const given = exercises
      .map(course.exercise)
      .flatMap((exercise) => [
        ...LANGUAGES.map((language) => starterOf(exercise, language)),
        ...exercise.provided.filter((path) => CODE.test(path)).map((path) => readText(providedFile(course.dir, path))),
      ]);
    return { exercises, given: [...new Set(given)], reference: referenceOf(`${file}.ts`) };
  });
  const isWorkFile = ({ path }: CodeFile): boolean => course.files.includes(path.replace(CODE, ''));
  const imported = new Set(parts.flatMap(({ reference }) => reference).filter((file) => !isWorkFile(file)));
  return [
    ...parts,
    { exercises: [], given: [...new Set(parts.flatMap(({ given }) => given))], reference: [...imported] },
  ];
}

/** Gives a file of the reference with all that it imports, since a copy may have those pasted in. */
function referenceReader(folder: string): (path: string) => CodeFile[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => CODE.test(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll('\\', '/'));
  const files = new Map<string, CodeFile>();

  function read(wanted: string): CodeFile | undefined {
    const path = importedAmong(paths, wanted);
    if (path === undefined) return undefined;
    if (!files.has(path)) files.set(path, { path, text: readText(join(folder, path)) });
    return files.get(path);
  }
  return (first) => {
    const found = new Set([read(first) ?? []].flat());
    // The set grows as imports are found.
    for (const { path, text } of found) {
      for (const quoted of lexemesOf(text).texts.filter((each) => /^['"]\.\.?\//.test(each))) {
        const file = read(posix.join(posix.dirname(path), quoted.slice(1, -1)));
        if (file) found.add(file);
      }
    }
    return [...found];
  };
}

/** Gives the files of the work that counts, for each part. */
export function workReader(course: Course, parts: ComparedPart[]): (student: StudentResult) => CodeFile[][] {
  const workFileNamed = nameMatcher(course.files);
  return ({ id, evidence = {}, exercises: grades }) => {
    const packed = Object.entries(evidence).filter(([run]) => grades.some((grade) => grade.run === Number(run)));
    const byRun = new Map(packed.map(([run, each]) => [Number(run), unpack(each, id, sourcesSchema).sources]));
    const isImported = (path: string): boolean =>
      !grades.some(({ file }) => file === path) && CODE.test(path) && !workFileNamed(posix.basename(path));

    function importedFiles(): CodeFile[] {
      const latest = new Map([...byRun.values()].flatMap(Object.entries<string>));
      return [...latest].flatMap(([path, text]) => (isImported(path) ? { path, text } : []));
    }
    function workFile(ids: string[]): CodeFile[] {
      const { file: path = '', run = -1 } =
        grades.find((each) => ids.includes(each.id) && each.status !== 'missing') ?? {};
      const text = byRun.get(run)?.[path];
      return text === undefined ? [] : [{ path, text }];
    }
    return parts.map(({ exercises }) => (exercises.length > 0 ? workFile(exercises) : importedFiles()));
  };
}
