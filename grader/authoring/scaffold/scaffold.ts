// The files of a new exercise, and of a new course.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'yaml';
import type { Language } from '../../base/language.ts';
import { looseName } from '../../base/names.ts';
import { problem } from '../../base/problem.ts';
import { COURSE_KEY_FILE, type Course, languagesOf, refuseEdition } from '../../course/course.ts';
import { COMPILER_OPTIONS } from '../../course/editor-settings.ts';
import { asJson, type FilesToWrite } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { projectFiles } from '../project.ts';
import { newSeed, seedFile } from '../seed.ts';
import { createFiles, requireFolder } from '../write.ts';
import { exerciseFiles, type Shape } from './shapes.ts';
import { SPEC_SCHEMA_FILE, specJsonSchema } from './spec-schema.ts';

export const FIRST_ID = 'ex01';

/** Adds a working exercise, and gives its files' paths. `language` is for a course that names none. */
export function addExercise(course: Course, id: string, shape: Shape, language: Language): string[] {
  refuseEdition(course);
  checkNewId(id, [...course.ids, ...course.files, ...course.assignments.map((each) => each.id)]);
  const named = languagesOf(course.settings);
  const hasSchema = existsSync(join(course.dir, SPEC_SCHEMA_FILE));
  const files = exerciseFiles(id, shape, named.length > 0 ? named : [language], hasSchema);
  createFiles(course.dir, files);
  return Object.keys(files);
}

export function startCourse(dir: string, language: Language): void {
  requireFolder(dir);
  if (existsSync(join(dir, 'exercises'))) throw problem(authoringMessages, (m) => m.alreadyACourse(dir));
  createFiles(dir, courseFiles(basename(dir), language));
}

/** An id is a file's name on any system, and students' files are matched to it loosely. */
function checkNewId(id: string, ids: string[]): void {
  if (!/^\p{L}[\p{L}\p{N}_-]*$/u.test(id) || looseName(id) === 'course')
    throw problem(authoringMessages, (m) => m.badId(id));
  const taken = ids.find((other) => looseName(other) === looseName(id));
  if (taken) throw problem(authoringMessages, (m) => m.idTaken(taken));
}

function courseFiles(title: string, language: Language): FilesToWrite {
  // A reference imports a provided file as if it lay beside it.
  const compilerOptions = { ...COMPILER_OPTIONS, rootDirs: ['.', '../exercises'] };
  return {
    ...projectFiles('staff', { versions: {}, files: {} }),
    'exercises/course.yaml': stringify({ title, language }),
    ...exerciseFiles(FIRST_ID, 'function', [language], true),
    [COURSE_KEY_FILE]: seedFile(newSeed(), language),
    'solutions/tsconfig.json': asJson({ compilerOptions }),
    [SPEC_SCHEMA_FILE]: asJson(specJsonSchema()),
  };
}
