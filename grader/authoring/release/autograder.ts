// What Gradescope is given: two scripts, and the whole course with its solutions.
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Language } from '../../base/language.ts';
import { isInside, realPathOf } from '../../base/paths.ts';
import { problem } from '../../base/problem.ts';
import { zipOf } from '../../base/zip-of.ts';
import type { Assignment } from '../../course/assignment.ts';
import {
  COURSE_KEY_FILE,
  type Course,
  exercisesOf,
  exercisesThrough,
  findCourseDir,
  openCourse,
  pointsOf,
} from '../../course/course.ts';
import { packageDir } from '../../course/packages.ts';
import { openZip } from '../../submission/zip.ts';
import { buildSuites, PRACTICE_SEED } from '../../suite/build.ts';
import { dependenciesOf, providedFiles } from '../dependencies.ts';
import { type FilesToWrite, modeOf, readFiles, under } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { projectFiles, readTemplates } from '../project.ts';
import { privateSeed, saveSeed, seedFile } from '../seed.ts';

/** The most that a submission can have of Gradescope's 768 MB, with the grader beside it. */
const AUTOGRADER_MEMORY_MB = 512;

/** `language` is the feedback's. Rejects, with nothing written, for a course that would not run there. */
export async function writeAutograder(
  course: Course,
  assignment: Assignment | undefined,
  path: string,
  language: Language,
): Promise<{ points: number; hasNewSeed: boolean }> {
  const seed = privateSeed(course);
  const files = await autograderFiles(course, assignment, seed, language);
  if (reachesStudents(course, realPathOf(path))) throw problem(authoringMessages, (m) => m.zipInPublic(path));
  if (existsSync(path) && !(await isOurZip(path))) throw problem(authoringMessages, (m) => m.notOurZip(path));
  const hasNewSeed = saveSeed(course, seed, language);
  const entries = Object.entries(files).map(([name, bytes]) => ({
    path: name,
    content: () => bytes,
    mode: modeOf(bytes),
  }));
  writeFileSync(path, await zipOf(entries));
  return { points: pointsOf(course, assignment?.exercises ?? course.ids), hasNewSeed };
}

function reachesStudents(course: Course, path: string): boolean {
  const around = findCourseDir(dirname(path));
  const isInEdition = around !== undefined && openCourse(around).isEdition;
  return isInEdition || isInside(realPathOf(join(course.dir, 'exercises')), path);
}

async function isOurZip(path: string): Promise<boolean> {
  const zip = await openZip('', path).catch(() => undefined);
  const names = zip?.entries().map(({ name }) => name);
  zip?.close();
  return names?.sort().join() === 'course,run_autograder,setup.sh';
}

async function autograderFiles(
  course: Course,
  assignment: Assignment | undefined,
  seed: string,
  language: Language,
): Promise<FilesToWrite> {
  if (course.memoryMB > AUTOGRADER_MEMORY_MB)
    throw problem(authoringMessages, (m) => m.tooMuchMemory(AUTOGRADER_MEMORY_MB));
  // Later exercises may still be drafts. Earlier ones may be imported.
  const ids = assignment ? exercisesThrough(course, assignment) : exercisesOf(course);
  const suites = await buildSuites(course, ids, { practice: PRACTICE_SEED, hidden: seed });
  const files: FilesToWrite = {
    ...projectFiles('staff', dependenciesOf(course, ids)),
    ...readFiles(course.dir, 'exercises'),
    ...providedFiles(course, ids),
    ...readFiles(course.dir, 'solutions'),
    [COURSE_KEY_FILE]: seedFile(JSON.stringify(seed), language),
  };
  const sources = suites.flatMap((suite) =>
    suite.sources.map((path) => relative(course.dir, path).replaceAll(sep, '/')),
  );
  const packageDirs = suites.flatMap(({ exercise }) =>
    exercise.packages.map((name) => realPathOf(packageDir(course.dir, name) as string)),
  );
  const isOfPackage = (path: string): boolean =>
    packageDirs.length > 0 &&
    (path.includes('node_modules/') || packageDirs.some((dir) => isInside(dir, realPathOf(join(course.dir, path)))));
  const absent = sources.find((path) => !(path in files) && !isOfPackage(path));
  if (absent) throw problem(authoringMessages, (m) => m.importFromOutside(absent));
  const scripts = Object.entries(readTemplates('gradescope')).map(([name, text]) => [
    name,
    text.replace('LANGUAGE', language).replace(' ASSIGNMENT', assignment ? ` ${assignment.id}` : ''),
  ]);
  return { ...Object.fromEntries(scripts), ...under('course', files) };
}
