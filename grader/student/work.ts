// The student's side of a course: the work folder, and checking it.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Language } from '../base/language.ts';
import { isInside } from '../base/paths.ts';
import { type Course, exercisesOf, resolveIds } from '../course/course.ts';
import { COMPILER_OPTIONS, EDITOR_SETTINGS_FILE } from '../course/editor-settings.ts';
import type { Exercise } from '../course/exercise.ts';
import { starterOf } from '../course/starter.ts';
import { assess } from '../judge/assess.ts';
import { forStudent, type StudentVerdict } from '../judge/for-student.ts';
import type { Sources, Verdict } from '../judge/verdict.ts';
import type { Mend } from '../pinpoint/mend.ts';
import { pinpoint } from '../pinpoint/pinpoint.ts';
import { isArchive } from '../submission/archive.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { folderOf } from '../submission/tree.ts';
import type { Suite } from '../suite/suite.ts';
import { visibleSuites } from '../suite/visible.ts';

/** Where a student stands on one exercise. */
export interface Standing {
  suite: Suite;
  verdict: StudentVerdict;
  sources: Sources;
  /** The folder that the verdict's paths start from. */
  root: string;
  /** The same, once the line to look at has been sought, which takes up to a second. */
  pinpointed(): Promise<Standing>;
  mend?: Mend;
}

export const workDir = (course: Course): string => join(course.dir, 'work');

/** The file that was checked, or the one to write. */
export const fileOf = ({ root, verdict, suite }: Standing): string =>
  join(root, verdict.file ?? `${suite.exercise.file}.ts`);

export const hasPassed = ({ verdict }: Standing): boolean => verdict.status === 'passed';
export const firstUnfinished = (all: Standing[]): Standing | undefined => all.find((each) => !hasPassed(each));
export const currentAmong = (all: Standing[]): Standing => (firstUnfinished(all) ?? all.at(-1)) as Standing;

export async function openWork(course: Course, path: string, id: string): Promise<[Submission, root: string]> {
  if (!existsSync(path)) return [await Submission.search(folderOf('work', []), course.files), path];
  if (statSync(path).isDirectory()) return [await Submission.search(diskFolder(path), course.files), path];
  const file = diskFile(path);
  if (isArchive(file)) return [await Submission.search(folderOf('', [file]), course.files), dirname(path)];

  const root = isInside(workDir(course), path) ? workDir(course) : dirname(path);
  const folder = diskFolder(root);
  // As the folder lists it, so that a link is treated as it is when graded.
  const listed = root === dirname(path) ? folder.entries().find(({ name }) => name === basename(path)) : undefined;
  const found = { path: relative(root, path).replaceAll(sep, '/'), entry: listed ?? file };
  return [Submission.ofFiles(folder, { [course.fileOf(id)]: found }), root];
}

/** Runs the visible cases on the work at `path`: a folder, an archive, or the file of the first of `ids`. */
export async function checkWork(
  course: Course,
  ids: string[] = exercisesOf(course),
  path = workDir(course),
): Promise<Standing[]> {
  const [submission, root] = await openWork(course, path, ids[0] as string);
  const suites = await visibleSuites(course, ids);
  const { exercises, sources } = await assess(course, submission, suites);
  return suites.map((suite, index) => {
    const verdict = exercises[index] as Verdict;
    const standing: Standing = { suite, verdict: forStudent(verdict), sources, root, pinpointed };
    async function pinpointed(): Promise<Standing> {
      const found = await pinpoint(course, { exercises: [verdict], sources }, [suite], submission);
      return { ...standing, verdict: forStudent(found.exercises[0] as Verdict), mend: found.mends.get(verdict.id) };
    }
    return standing;
  });
}

/** Writes the starter if there is no file for the exercise yet, and says whether it did. Never overwrites. */
export function startWork(course: Course, standing: Standing, language: Language): boolean {
  if (standing.verdict.status !== 'missing' || existsSync(fileOf(standing))) return false;
  mkdirSync(workDir(course), { recursive: true });
  writeFileSync(fileOf(standing), starterOf(standing.suite.exercise, language), { flag: 'wx' });
  const settings = join(workDir(course), EDITOR_SETTINGS_FILE);
  if (!existsSync(settings))
    writeFileSync(settings, `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS }, null, 2)}\n`);
  return true;
}

/** The exercise that was named, or else the one that the student has come to, in the named file or in the course. */
export async function exerciseMeant(course: Course, typed: string | undefined): Promise<Exercise> {
  const named = typed === undefined ? undefined : resolveIds(course, typed);
  if (named?.length === 1) return course.exercise(named[0] as string);
  return currentAmong(await checkWork(course, named)).suite.exercise;
}
