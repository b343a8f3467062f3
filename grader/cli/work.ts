// The student's side of a course: the work folder, and checking it.

import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { type Course, resolveId } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { starterOf } from '../course/starter.ts';
import { forStudent, type StudentResult } from '../judge/for-student.ts';
import { judge } from '../judge/judge.ts';
import type { Sources } from '../judge/result.ts';
import type { Suite } from '../judge/suite.ts';
import { visibleSuites } from '../judge/visible-suites.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { folderOf, isZip } from '../submission/tree.ts';
import type { Language } from '../text/language.ts';
import { cliMessages } from '../text/messages/cli.ts';
import { problem } from '../text/problem.ts';
import type { Invocation } from './invocation.ts';
import { isInside } from './paths.ts';

export interface Checked {
  suite: Suite;
  exercise: Exercise;
  result: StudentResult;
  sources: Sources;
  /** The folder that the result's paths start from. */
  root: string;
}

export const workDir = (course: Course): string => join(course.dir, 'work');

/** The file that was checked, or the one to write. */
export const fileOf = ({ root, result }: Checked): string => join(root, result.file ?? `${result.id}.ts`);

async function openWork(course: Course, path: string, id: string): Promise<{ submission: Submission; root: string }> {
  if (!existsSync(path)) return { submission: await Submission.search(folderOf('work', []), course.ids), root: path };
  if (statSync(path).isDirectory())
    return { submission: await Submission.search(diskFolder(path), course.ids), root: path };
  const entry = diskFile(path);
  if (isZip(entry))
    return { submission: await Submission.search(folderOf('', [entry]), course.ids), root: dirname(path) };

  const root = isInside(workDir(course), path) ? workDir(course) : dirname(path);
  const folder = diskFolder(root);
  // As the folder lists it, so that a link is treated as it is when graded.
  const listed = root === dirname(path) ? folder.entries().find(({ name }) => name === basename(path)) : undefined;
  return {
    submission: Submission.ofFile(folder, id, {
      path: relative(root, path).replaceAll(sep, '/'),
      entry: listed ?? entry,
    }),
    root,
  };
}

/** Runs the visible cases on the work at `path`: a folder, a zip, or one exercise's file. */
export async function checkWork(course: Course, ids: string[], path = workDir(course)): Promise<Checked[]> {
  if (ids[0] === undefined) throw problem(cliMessages, (m) => m.noExercises);
  const { submission, root } = await openWork(course, path, ids[0]);
  const suites = await visibleSuites(course, ids);
  const { exercises, sources } = await judge(course, submission, suites);
  return suites.map((suite, index) => ({
    suite,
    exercise: suite.exercise,
    result: forStudent(exercises[index] as StudentResult),
    sources,
    root,
  }));
}

/** Writes the starter if there is no file for the exercise yet, and says whether it did. Never overwrites. */
export function startWork(course: Course, checked: Checked, language: Language): boolean {
  if (checked.result.status !== 'missing' || existsSync(fileOf(checked))) return false;
  mkdirSync(workDir(course), { recursive: true });
  writeFileSync(fileOf(checked), starterOf(checked.exercise, language), { flag: 'wx' });
  return true;
}

export const firstUnfinished = (all: Checked[]): Checked | undefined =>
  all.find(({ result }) => result.status !== 'passed');

/** The exercise that was named, or else the one that the student has come to. */
export async function exerciseMeant({ course, operands: [typed] }: Invocation): Promise<Exercise> {
  if (typed !== undefined) return course.exercise(resolveId(course, typed));
  const all = await checkWork(course, course.ids);
  return ((firstUnfinished(all) ?? all.at(-1)) as Checked).exercise;
}
