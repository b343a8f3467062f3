// hanamaru alone, on the bundled course.
import { randomBytes } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipOf } from '../grader/base/zip-of.ts';
import { openCourse } from '../grader/course/course.ts';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { HANAMARU, newFolder, type Row, race, showTime, timeNode, writeFiles } from './measure.ts';

const EXAMPLES = join(PACKAGE_DIR, 'examples/class');
const SIZES = [300, 3000];
const REPORT_MEMORY = "process.on('exit', () => console.log('peak kB', process.resourceUsage().maxRSS));";

function copyOfCourse(): string {
  const dir = newFolder();
  for (const folder of ['exercises', 'solutions'])
    cpSync(join(PACKAGE_DIR, folder), join(dir, folder), { recursive: true });
  return dir;
}

/** Every student hands in all sixteen, in a text of their own. One in three has the mistakes of the example's Ben. */
function classOf(size: number, loopsEvery = Number.POSITIVE_INFINITY): Record<string, string> {
  const [right = [], mistaken = []] = ['alice', 'ben'].map((name) =>
    readdirSync(join(EXAMPLES, name)).map((file) => [file, readFileSync(join(EXAMPLES, name, file), 'utf8')]),
  );
  const files: Record<string, string> = {};
  for (let student = 1; student <= size; student++) {
    for (const [file, text] of student % 3 === 0 ? mistaken : right) {
      files[`s${student}/${file}`] = `${text}\nconst id_${randomBytes(4).toString('hex')} = ${student};\n`;
    }
    if (student % loopsEvery === 0) files[`s${student}/ex15.ts`] = 'export function rSquared() { for (;;); }';
  }
  return files;
}

/** One command's time, with the grader's peak memory. */
async function timeWithMemory(args: string[], dir: string): Promise<{ seconds: number; megabytes: number }> {
  const probe = pathToFileURL(join(newFolder({ 'memory.mjs': REPORT_MEMORY }), 'memory.mjs')).href;
  const { seconds, output } = await timeNode(['--import', probe, HANAMARU, ...args], dir);
  return { seconds, megabytes: Math.round(Number(/peak kB (\d+)/.exec(output)?.[1]) / 1024) };
}

export async function benchScale(): Promise<Row[]> {
  const dir = copyOfCourse();
  const rows: Row[] = [];
  for (const size of SIZES) {
    const out = join(dir, `grades-${size}`);
    const { seconds, megabytes } = await timeWithMemory(['grade', newFolder(classOf(size)), '--out', out], dir);
    const report = (statSync(join(out, 'report.html')).size / 2 ** 20).toFixed(1);
    rows.push([
      `grade, the real course, ${size} students`,
      `${showTime(seconds)}, ${megabytes} MB, report ${report} MB`,
    ]);
  }
  return rows;
}

/** Two weeks as Moodle gives them, each with its worksheet, and then a regrade of the second. */
export async function benchTerm(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of SIZES) {
    const dir = copyOfCourse();
    const commands: string[][] = [];
    for (const { id, exercises } of openCourse(dir).assignments.slice(2)) {
      const download = await zipFile(moodleDownloadOf(classOf(size), exercises));
      commands.push(['grade', id, download, '--roster', worksheetOf(size)]);
    }
    for (const args of [...commands, ['regrade', 'week4']]) {
      const { seconds, megabytes } = await timeWithMemory(args, dir);
      rows.push([`${args[0]} ${args[1]}, ${size} students`, `${showTime(seconds)}, ${megabytes} MB`]);
    }
  }
  return rows;
}

function moodleDownloadOf(files: Record<string, string>, ids: string[]): Record<string, string> {
  const handedIn = Object.entries(files).filter(([path]) => ids.includes(basename(path, '.ts')));
  return Object.fromEntries(
    handedIn.map(([path, text]) => [path.replace(/^s(\d+)/, 'Student $1_$1_assignsubmission_file'), text]),
  );
}

function worksheetOf(size: number): string {
  const rows = Array.from({ length: size }, (_, index) => index + 1).map(
    (number) => `Participant ${number},Student ${number},s${number}@example.edu,,100,-,`,
  );
  const header = 'Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade),Feedback comments';
  return join(newFolder({ 'sheet.csv': [header, ...rows].join('\n') }), 'sheet.csv');
}

async function zipFile(files: Record<string, string>): Promise<string> {
  const path = join(newFolder(), 'class.zip');
  writeFileSync(path, await zipOf(Object.entries(files).map(([name, text]) => ({ path: name, content: () => text }))));
  return path;
}

/** The course with one more case for ex11, of 100,000 points. */
function courseWithLargeCase(): string {
  const key = `import key from './ex11.small.key';
    const list = (random) => Array.from({ length: 100000 }, () => random.decimal(-50, 50, 3));
    const large = (random) => ({ args: { xs: list(random), ys: list(random) } });
    export default { ...key, generate: (random, at) => (at.size === 1 ? large(random) : key.generate(random, at)) };`;
  const dir = copyOfCourse();
  cpSync(join(EXAMPLES, 'alice'), join(dir, 'work'), { recursive: true });
  return writeFiles(dir, {
    'solutions/ex11.small.key.ts': readFileSync(join(dir, 'solutions/ex11.key.ts'), 'utf8'),
    'solutions/ex11.key.ts': key,
  });
}

export async function benchCommands(): Promise<Row[]> {
  const dir = copyOfCourse();
  cpSync(join(EXAMPLES, 'ben'), join(dir, 'work'), { recursive: true });
  const large = courseWithLargeCase();
  const [folder, zip, looping] = [newFolder(classOf(100)), await zipFile(classOf(100)), newFolder(classOf(100, 10))];
  const grade = (path: string) => (): string[] => ['grade', path, '--out', join(newFolder(), 'grades')];

  const commands: [work: string, args: () => string[], status?: number, cwd?: string][] = [
    ['check ex03, right', () => ['check', 'ex03']],
    ['check ex13, wrong', () => ['check', 'ex13'], 1],
    ['check, all sixteen', () => ['check'], 1],
    ['handin week1', () => ['handin', 'week1']],
    ['show ex09', () => ['show', 'ex09']],
    ['hint ex09', () => ['hint', 'ex09']],
    ['verify', () => ['verify']],
    ['release', () => ['release', join(newFolder(), 'edition')]],
    ['grade, 100 students in folders', grade(folder)],
    ['grade, 100 students in a zip', grade(zip)],
    ['grade, 100 students, 1 in 10 loops', grade(looping)],
    ['check ex11, with a case of 100,000 points', () => ['check', 'ex11'], 0, large],
    ['grade, 10 students, with two such cases', grade(newFolder(classOf(10))), 0, large],
  ];
  const rows: Row[] = [];
  for (const [work, args, status = 0, cwd = dir] of commands) {
    const [seconds = 0] = await race(3, [() => timeNode([HANAMARU, ...args()], cwd, status)]);
    rows.push([work, showTime(seconds)]);
  }
  return rows;
}
