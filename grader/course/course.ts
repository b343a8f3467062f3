import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from '../base/decode.ts';
import type { Language } from '../base/language.ts';
import { findId, looseName, naturalOrder } from '../base/names.ts';
import { nearest } from '../base/nearest.ts';
import { problem } from '../base/problem.ts';
import { sumOfPoints } from '../values/points.ts';
import type { Tolerance } from '../values/tolerance.ts';
import { type Assignment, readAssignments } from './assignment.ts';
import { type CourseFacts, DEFAULT_LIMITS, type Exercise, readExercise, workFileOf } from './exercise.ts';
import { specMessages } from './messages.ts';
import { checkPackages } from './packages.ts';
import { checkProvided } from './provided.ts';
import { courseKeySchema, type Settings, settingsSchema } from './schema.ts';
import { parseYaml, readYaml } from './yaml-file.ts';

/** The hidden seed of a course that has not chosen one. Anyone can know it. */
export const PUBLISHED_SEED = 'hanamaru-published-seed';
export const COURSE_KEY_FILE = 'solutions/course.key.yaml';
/** Holds the answers to the visible cases, and marks a students' edition. */
export const EDITION_ANSWERS_DIR = 'exercises/answers';

export interface Course {
  dir: string;
  settings: Settings;
  memoryMB: number;
  /** A students' edition has no solutions and no hidden cases. */
  isEdition: boolean;
  /** In course order. */
  ids: string[];
  /** The names of the work files, without `.ts`. Exercises may share one. */
  files: string[];
  fileOf(id: string): string;
  /** The exercises that an id or a work file's name stands for. */
  idsFor(name: string): string[];
  /** In the order of the term. */
  assignments: Assignment[];
  /** Reads a spec on first use, so that checking one exercise does not pay for all. */
  exercise(id: string): Exercise;
  /** The course as it would be if one spec set another tolerance. */
  withTolerance(id: string, tolerance: Tolerance): Course;
}

/** The nearest folder, from `start` upwards, that holds `exercises/`. */
export function findCourseDir(start: string): string | undefined {
  if (existsSync(join(start, 'exercises'))) return start;
  return dirname(start) === start ? undefined : findCourseDir(dirname(start));
}

export function openCourse(dir: string): Course {
  const folder = join(dir, 'exercises');
  if (!existsSync(folder)) throw problem(specMessages, (m) => m.noCourse(dir));
  const specs = new Map<string, string>();
  for (const name of readdirSync(folder)) {
    const id = /^([^.].*)\.ya?ml$/.exec(name)?.[1];
    if (id && specs.has(id)) throw problem(specMessages, (m) => m.twoSpecs(id));
    if (id) specs.set(id, `exercises/${name}`);
  }

  const settingsFile = specs.get('course');
  specs.delete('course');
  const written = settingsFile ? readYaml(dir, settingsFile, settingsSchema) : undefined;
  const settings = written?.data ?? {};
  const ids = [...specs.keys()].sort(naturalOrder);
  const workFiles = new Map(ids.map((id) => [id, peekAtWorkFile(join(dir, specs.get(id) as string)) ?? id]));
  const idsFor = (name: string): string[] => ids.filter((id) => id === name || workFiles.get(id) === name);
  const files = [...new Set(workFiles.values())];
  const assignments = written
    ? readAssignments(settings.assignments ?? {}, { ids, files, idsFor }, written.reject)
    : [];
  const isEdition = existsSync(join(dir, EDITION_ANSWERS_DIR));
  const supplied: CourseFacts['supplied'] = () => ({
    provided: written ? checkProvided(dir, settings.provide ?? [], files, written.reject) : [],
    packages: written ? checkPackages(dir, settings.packages ?? [], isEdition, written.reject) : [],
  });

  function courseWith(exercises: Map<string, Exercise>): Course {
    const read = (id: string, tolerance?: Tolerance): Exercise =>
      readExercise({ ...course, supplied }, id, specs.get(id) ?? `exercises/${id}.yaml`, tolerance);
    const course: Course = {
      ...{ dir, settings, isEdition, ids, files, idsFor, assignments },
      memoryMB: settings.limits?.memoryMB ?? DEFAULT_LIMITS.memoryMB,
      fileOf: (id) => workFiles.get(id) ?? id,
      exercise(id) {
        const exercise = exercises.get(id) ?? read(id);
        exercises.set(id, exercise);
        return exercise;
      },
      withTolerance: (id, tolerance) => courseWith(new Map(exercises).set(id, read(id, tolerance))),
    };
    return course;
  }
  return courseWith(new Map());
}

/** Most specs name none, and then need not be parsed. A broken one is reported when its exercise is read. */
function peekAtWorkFile(specPath: string): string | undefined {
  const text = decode(readFileSync(specPath));
  return /(^|[{,])\s*["']?file["']?\s*:/m.test(text) ? workFileOf(parseYaml(text).get('file')) : undefined;
}

/** Grading and an author's commands need the solutions, and must never put any into an edition. */
export function refuseEdition(course: Course): void {
  if (course.isEdition) throw problem(specMessages, (m) => m.noSolutions);
}

/** All the ids, of which there must be some. */
export function exercisesOf(course: Course): [string, ...string[]] {
  const [first, ...rest] = course.ids;
  if (first === undefined) throw problem(specMessages, (m) => m.noExercises);
  return [first, ...rest];
}

export const pointsOf = (course: Course, ids: string[]): number =>
  sumOfPoints(ids.map((id) => course.exercise(id).points));

/** The id that a person meant, or an error that lists the near ones. */
export function resolveId(course: Course, typed: string): string {
  const id = findId(typed, course.ids);
  if (id) return id;
  const near = nearest(typed, course.ids).slice(0, 5);
  throw problem(specMessages, (m) => m.unknownExercise(typed, (near.length > 0 ? near : course.ids).join(', ')));
}

/** The same, where the name of a shared file means all its exercises. */
export function resolveIds(course: Course, typed: string): string[] {
  const file = findId(typed, course.files);
  return file === undefined ? [resolveId(course, typed)] : course.idsFor(file);
}

export const findAssignment = (course: Course, typed: string): Assignment | undefined =>
  course.assignments.find(({ id }) => looseName(id) === looseName(typed));

/** The assignment that a person meant, or an error that lists them all. */
export function resolveAssignment(course: Course, typed: string): Assignment {
  const assignment = findAssignment(course, typed);
  if (assignment) return assignment;
  const all = course.assignments.map(({ id }) => id).join(', ');
  throw problem(specMessages, (m) => (all ? m.unknownAssignment(typed, all) : m.noAssignments(typed)));
}

/** The exercises of the term up to and with `last`. One in no assignment goes with the exercises that follow it. */
export function exercisesThrough({ ids, assignments }: Course, last: Assignment): string[] {
  const isIn = (some: Assignment[], id: string): boolean => some.some(({ exercises }) => exercises.includes(id));
  const soFar = assignments.slice(0, assignments.indexOf(last) + 1);
  const end = ids.findLastIndex((id) => isIn(soFar, id));
  return ids.slice(0, end + 1).filter((id) => isIn(soFar, id) || !isIn(assignments, id));
}

/** Empty for a course that names none. */
export const languagesOf = ({ languages, language }: Settings): Language[] => languages ?? (language ? [language] : []);

export function hiddenSeed(course: Course): string {
  if (!existsSync(join(course.dir, COURSE_KEY_FILE))) return PUBLISHED_SEED;
  return String(readYaml(course.dir, COURSE_KEY_FILE, courseKeySchema).data.seed ?? PUBLISHED_SEED);
}
