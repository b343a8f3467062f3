import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { writeFileSync } from 'atomically';
import { ZipFile } from 'yazl';
import { autograderFiles } from '../../authoring/autograder.ts';
import { type Files, modeOf } from '../../authoring/files.ts';
import { privateSeed } from '../../authoring/seed.ts';
import { type Course, findCourseDir, openCourse } from '../../course/course.ts';
import { totalOf } from '../../judge/score.ts';
import { isEdition } from '../../judge/stored-suite.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { openZip } from '../../submission/zip.ts';
import { authoringMessages } from '../../text/messages/authoring.ts';
import { problem } from '../../text/problem.ts';
import { saveSeed } from '../authored-files.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { isInside, realPathOf } from '../paths.ts';

const REGULAR_FILE = 0o100000;

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const {
    course,
    language,
    operands: [typed],
  } = invocation;
  const path = typed === undefined ? join(course.dir, 'autograder.zip') : invocation.path(typed);
  const seed = privateSeed(course);
  const files = await autograderFiles(course, seed, language);
  if (reachesStudents(course, realPathOf(path))) throw problem(authoringMessages, (m) => m.zipInPublic(path));
  if (existsSync(path) && !(await isOurZip(path))) throw problem(authoringMessages, (m) => m.notOurZip(path));
  saveSeed(invocation, seed);
  writeFileSync(path, await zipOf(files));

  const { max } = totalOf(course.ids.map((id) => ({ score: 0, max: course.exercise(id).points })));
  invocation.print(sentence(authoringMessages[language].zipWritten(invocation.shown(path), max), invocation.screen));
  return 0;
}

function reachesStudents(course: Course, path: string): boolean {
  const around = findCourseDir(dirname(path));
  return isInside(realPathOf(join(course.dir, 'exercises')), path) || (!!around && isEdition(openCourse(around)));
}

async function isOurZip(path: string): Promise<boolean> {
  const zip = await openZip('', path).catch(() => undefined);
  const names = zip?.entries().map(({ name }) => name);
  zip?.close();
  return names?.sort().join() === 'course,run_autograder,setup.sh';
}

function zipOf(files: Files): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), path, { mode: REGULAR_FILE | modeOf(content) });
  zip.end();
  return buffer(zip.outputStream);
}
