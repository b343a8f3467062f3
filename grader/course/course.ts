import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { specMessages } from '../text/messages/spec.ts';
import { nearest } from '../text/nearest.ts';
import { problem } from '../text/problem.ts';
import { type Exercise, readExercise } from './exercise.ts';
import { findId, naturalOrder } from './ids.ts';
import { courseKeySchema, type Settings, settingsSchema } from './schema.ts';
import { readYaml } from './yaml-file.ts';

/** The hidden seed of a course that has not chosen one. Anyone can know it. */
export const PUBLISHED_SEED = 'hanamaru-published-seed';
export const COURSE_KEY_FILE = 'solutions/course.key.yaml';
const DEFAULT_MEMORY_MB = 512;

export interface Course {
  dir: string;
  settings: Settings;
  memoryMB: number;
  /** In course order. */
  ids: string[];
  /** Reads a spec on first use, so that checking one exercise does not pay for all. */
  exercise(id: string): Exercise;
}

/** The nearest folder, from `start` upwards, that holds `exercises/`. */
export function findCourseDir(start: string): string | undefined {
  if (existsSync(join(start, 'exercises'))) return start;
  return dirname(start) === start ? undefined : findCourseDir(dirname(start));
}

export function openCourse(dir: string): Course {
  const folder = join(dir, 'exercises');
  const files = new Map<string, string>();
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const id = /^([^.].*)\.ya?ml$/.exec(name)?.[1];
    if (id && files.has(id)) throw problem(specMessages, (m) => m.twoSpecs(id));
    if (id) files.set(id, `exercises/${name}`);
  }
  if (!existsSync(folder)) throw problem(specMessages, (m) => m.noCourse(dir));

  const settingsFile = files.get('course');
  files.delete('course');
  const settings = settingsFile ? readYaml(dir, settingsFile, settingsSchema).data : {};
  const read = new Map<string, Exercise>();
  return {
    dir,
    settings,
    memoryMB: settings.limits?.memoryMB ?? DEFAULT_MEMORY_MB,
    ids: [...files.keys()].sort(naturalOrder),
    exercise(id) {
      const exercise = read.get(id) ?? readExercise(dir, id, files.get(id) ?? `exercises/${id}.yaml`, settings);
      read.set(id, exercise);
      return exercise;
    },
  };
}

/** The id that a person meant, or an error that lists the near ones. */
export function resolveId(course: Course, typed: string): string {
  const id = findId(typed, course.ids);
  if (id) return id;
  const near = nearest(typed, course.ids).slice(0, 5);
  throw problem(specMessages, (m) => m.unknownExercise(typed, (near.length > 0 ? near : course.ids).join(', ')));
}

export function hiddenSeed(course: Course): string {
  if (!existsSync(join(course.dir, COURSE_KEY_FILE))) return PUBLISHED_SEED;
  return String(readYaml(course.dir, COURSE_KEY_FILE, courseKeySchema).data.seed ?? PUBLISHED_SEED);
}
