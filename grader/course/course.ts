import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Language } from '../base/language.ts';
import { findId, looseName, naturalOrder } from '../base/names.ts';
import { nearest } from '../base/nearest.ts';
import { problem } from '../base/problem.ts';
import { sumOfPoints } from '../values/points.ts';
import type { Tolerance } from '../values/tolerance.ts';
import { type Assignment, readAssignments } from './assignment.ts';
import { DEFAULT_LIMITS, type Exercise, readExercise } from './exercise.ts';
import { specMessages } from './messages.ts';
import { courseKeySchema, type Settings, settingsSchema } from './schema.ts';
import { readYaml } from './yaml-file.ts';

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
  const files = new Map<string, string>();
  for (const name of readdirSync(folder)) {
    const id = /^([^.].*)\.ya?ml$/.exec(name)?.[1];
    if (id && files.has(id)) throw problem(specMessages, (m) => m.twoSpecs(id));
    if (id) files.set(id, `exercises/${name}`);
  }

  const settingsFile = files.get('course');
  files.delete('course');
  const written = settingsFile ? readYaml(dir, settingsFile, settingsSchema) : undefined;
  const settings = written?.data ?? {};
  const ids = [...files.keys()].sort(naturalOrder);
  const assignments = written ? readAssignments(settings.assignments ?? {}, ids, written.reject) : [];
  const read = (id: string, tolerance?: Tolerance): Exercise =>
    readExercise({ dir, ids, settings }, id, files.get(id) ?? `exercises/${id}.yaml`, tolerance);

  function courseWith(exercises: Map<string, Exercise>): Course {
    return {
      dir,
      settings,
      memoryMB: settings.limits?.memoryMB ?? DEFAULT_LIMITS.memoryMB,
      isEdition: existsSync(join(dir, EDITION_ANSWERS_DIR)),
      ids,
      assignments,
      exercise(id) {
        const exercise = exercises.get(id) ?? read(id);
        exercises.set(id, exercise);
        return exercise;
      },
      withTolerance: (id, tolerance) => courseWith(new Map(exercises).set(id, read(id, tolerance))),
    };
  }
  return courseWith(new Map());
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
