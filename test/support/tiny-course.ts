import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Papa from 'papaparse';
import yazl from 'yazl';
import { hanamaru } from './cli.ts';
import { tempFolder, writeFiles } from './files.ts';

/** The only hidden input of the tiny course. */
export const SECRET = 918273645;

export const spec = (name, more = '') => `title: The ${name}
task: Return the ${name} of x.
function: ${name}
params: { x: number }
returns: number
cases: [{ args: { x: 3 } }, { args: { x: 4 } }, { args: { x: 5 } }]
${more}`;

export const solver = (name, body) => `export function ${name}(x: number) { ${body} }\n`;
export const DOUBLE = solver('double', 'return 2 * x;');
export const SQUARE = solver('square', 'return x * x;');
export const HALF = solver('double', 'return x / 2;');
/** Right in two of the three visible cases. */
export const NEARLY = solver('square', 'return x === 5 ? 0 : x * x;');

const COURSE = {
  'exercises/course.yaml': 'title: Tiny',
  'exercises/ex01.yaml': spec('double', 'mistakes: { halved: You **halve** it. }'),
  'exercises/ex02.yaml': spec('square'),
  'solutions/ex01.ts': DOUBLE,
  'solutions/ex01.key.ts': `export default { hidden: [{ args: { x: ${SECRET} } }], mistakes: { halved: (x) => x / 2 } };`,
  'solutions/ex02.ts': SQUARE,
};

export const perfect = (folder) => ({ [`${folder}/ex01.ts`]: DOUBLE, [`${folder}/ex02.ts`]: SQUARE });

/** A course of two exercises, with `files` beside it, and the commands run in it. */
export function tinyCourse(files = {}) {
  const dir = tempFolder({ ...COURSE, ...files });
  const read = (path) => readFileSync(join(dir, path), 'utf8');
  const run = (...args) => hanamaru(args, { cwd: dir });
  const results = (out = 'grades') => JSON.parse(read(`${out}/results.json`));
  return {
    dir,
    read,
    run,
    results,
    write: (more) => writeFiles(dir, more),
    grade: (...args) => run('grade', ...args),
    scores: (out) => Object.fromEntries(results(out).students.map(({ id, score }) => [id, score])),
    student: (id) => results().students.find((student) => student.id === id),
    sheet: (path = 'grades/grades.csv') => Papa.parse(read(path), { header: true, skipEmptyLines: true }).data,
  };
}

/** Every file under a folder, with its bytes. */
export function snapshot(dir) {
  const files = readdirSync(dir, { recursive: true }).filter((path) => statSync(join(dir, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(dir, path), 'latin1')]));
}

/** Stored, not deflated, so that a test can change names and contents in place. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith('/')) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(content), path, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}

export function replaceBytes(bytes, from, to) {
  return Buffer.from(bytes.toString('latin1').replaceAll(from, Buffer.from(to).toString('latin1')), 'latin1');
}

/** Output as one line, whatever the wrapping. */
export const unwrapped = (text) => text.replace(/\s+/g, ' ');
