// The bundled course, and made-up classes for it.
import { randomBytes, randomInt } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zipOf } from '../grader/base/zip-of.ts';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { newFolder } from './measure.ts';

export const EXAMPLES = join(PACKAGE_DIR, 'examples/class');

/** Texts by their paths. */
type Files = Record<string, string>;

export function copyOfCourse(): string {
  const dir = newFolder();
  for (const folder of ['exercises', 'solutions'])
    cpSync(join(PACKAGE_DIR, folder), join(dir, folder), { recursive: true });
  return dir;
}

/** Every student hands in all sixteen, in a text of their own. One in three has the mistakes of the example's Ben. */
export function classOf(size: number, loopsEvery = Number.POSITIVE_INFINITY): Files {
  const [right = [], mistaken = []] = ['alice', 'ben'].map((name) =>
    readdirSync(join(EXAMPLES, name)).map((file) => [file, readFileSync(join(EXAMPLES, name, file), 'utf8')]),
  );
  const files: Files = {};
  for (let student = 1; student <= size; student++) {
    for (const [file, text] of student % 3 === 0 ? mistaken : right) {
      files[`s${student}/${file}`] = `${text}\nconst id_${randomBytes(4).toString('hex')} = ${student};\n`;
    }
    if (student % loopsEvery === 0) files[`s${student}/ex15.ts`] = 'export function rSquared() { for (;;); }';
  }
  return files;
}

/** With ten lines of unused code in each file, no two alike, so that the search for similar work has to compare them. */
export function inOwnStyles(files: Files): Files {
  const pick = (choices: string[]): string => choices[randomInt(choices.length)] as string;
  const term = (): string => pick(['a', '1', '2', 'b[0]', 'b.length', 'Math.abs(a)', 'Math.max(a, 0)']);
  const line = (): string => `  a ${pick(['=', '+=', '-=', '*='])} ${term()} ${pick([...'+-*/'])} ${term()};\n`;
  const unused = (): string =>
    `function unused(a: number, b: number[]) {\n${Array.from({ length: 10 }, line).join('')}}\n`;
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text + unused()]));
}

export async function zipFile(files: Files): Promise<string> {
  const path = join(newFolder(), 'class.zip');
  writeFileSync(path, await zipOf(Object.entries(files).map(([name, text]) => ({ path: name, content: () => text }))));
  return path;
}

/** The files for these exercises, with any helpers, zipped as Moodle does. */
export function moodleDownloadOf(files: Files, ids: string[]): Promise<string> {
  const handedIn = Object.entries(files).filter(([path]) => [...ids, 'helpers'].includes(basename(path, '.ts')));
  const named = handedIn.map(([path, text]) => [path.replace(/^s(\d+)/, 'Student $1_$1_assignsubmission_file'), text]);
  return zipFile(Object.fromEntries(named));
}

export function worksheetOf(size: number): string {
  const rows = Array.from({ length: size }, (_, index) => index + 1).map(
    (number) => `Participant ${number},Student ${number},s${number}@example.edu,,100,-,`,
  );
  const header = 'Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade),Feedback comments';
  return join(newFolder({ 'sheet.csv': [header, ...rows].join('\n') }), 'sheet.csv');
}
