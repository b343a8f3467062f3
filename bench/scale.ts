// Large classes, and a long term.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { findCopies } from '../grader/copies/find.ts';
import { openCourse, resolveAssignment } from '../grader/course/course.ts';
import type { Results } from '../grader/gradebook/results.ts';
import { readResults } from '../grader/gradebook/results-file.ts';
import { classOf, copyOfCourse, inOwnStyles, moodleDownloadOf, worksheetOf } from './bundled-class.ts';
import { HANAMARU, newFolder, type Row, showTime, timeNode, writeFiles } from './measure.ts';

const SIZES = [300, 3000];
/** What the answers to week3 import from earlier weeks, which `handin` adds. */
const IMPORTED = ['ex01', 'ex02', 'ex03'];
const TERM = { weeks: 15, students: 200 };
const REPORT_MEMORY = "process.on('exit', () => console.log('peak kB', process.resourceUsage().maxRSS));";

/** One command's time, with the grader's peak memory. */
async function timeWithMemory(args: string[], dir: string): Promise<string> {
  const probe = pathToFileURL(join(newFolder({ 'memory.mjs': REPORT_MEMORY }), 'memory.mjs')).href;
  const { seconds, output } = await timeNode(['--import', probe, HANAMARU, ...args], dir);
  return `${showTime(seconds)}, ${Math.round(Number(/peak kB (\d+)/.exec(output)?.[1]) / 1024)} MB`;
}

/** One week as Moodle gives it, with its worksheet. */
export async function benchScale(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of SIZES) {
    const dir = copyOfCourse();
    const course = openCourse(dir);
    const { exercises } = resolveAssignment(course, 'week3');
    const download = await moodleDownloadOf(inOwnStyles(classOf(size)), [...IMPORTED, ...exercises]);
    const graded = await timeWithMemory(['grade', 'week3', download, '--roster', worksheetOf(size)], dir);
    const reportMB = statSync(join(dir, 'grades/week3/report.html')).size / 2 ** 20;

    const results = readResults(join(dir, 'grades/week3/results.json')) as Results;
    const start = performance.now();
    const { compared } = findCopies(course, results);
    rows.push(
      [`grade week3, ${size} students`, `${graded}, report ${reportMB.toFixed(1)} MB`],
      [`  of which similar work, among ${compared}`, showTime((performance.now() - start) / 1000)],
      ['  regrade', await timeWithMemory(['regrade', 'week3'], dir)],
      ['  replay', await timeWithMemory(['replay', 's3', 'ex10'], dir)],
    );
  }
  return rows;
}

/** An exercise a week. Only that file is handed in, so its imports come from the weeks before. */
export async function benchTerm(): Promise<Row[]> {
  const dir = copyOfCourse();
  const weeks = openCourse(dir)
    .ids.slice(0, TERM.weeks)
    .map((id, index) => [`week${index + 1}`, { exercises: [id] }] as const);
  writeFiles(dir, { 'exercises/course.yaml': stringify({ assignments: Object.fromEntries(weeks) }) });
  const files = classOf(TERM.students);
  const rows: Row[] = [];
  for (const [week, { exercises }] of weeks) {
    const args = ['grade', week, await moodleDownloadOf(files, [...exercises]), '--roster', worksheetOf(TERM.students)];
    rows.push([`grade ${week}, ${TERM.students} students`, await timeWithMemory(args, dir)]);
  }
  return [...rows, ['regrade week1, at the end of the term', await timeWithMemory(['regrade', 'week1'], dir)]];
}
