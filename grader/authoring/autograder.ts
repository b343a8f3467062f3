// What Gradescope is given: two scripts, and the whole course with its solutions.
import { relative, sep } from 'node:path';
import { COURSE_KEY_FILE, type Course } from '../course/course.ts';
import { buildSuites, PRACTICE_SEED } from '../judge/build-suite.ts';
import type { Language } from '../text/language.ts';
import { authoringMessages } from '../text/messages/authoring.ts';
import { problem } from '../text/problem.ts';
import { type Files, readFiles, under } from './files.ts';
import { exercisesOf } from './full-course.ts';
import { projectFiles, readTemplate } from './project.ts';
import { seedFile } from './seed.ts';

/** The most that a submission can have of Gradescope's 768 MB, with the grader beside it. */
const AUTOGRADER_MEMORY_MB = 512;

/** `language` is the feedback's. Rejects for a course that would not run there. */
export async function autograderFiles(course: Course, seed: string, language: Language): Promise<Files> {
  if (course.memoryMB > AUTOGRADER_MEMORY_MB)
    throw problem(authoringMessages, (m) => m.tooMuchMemory(AUTOGRADER_MEMORY_MB));
  const suites = await buildSuites(course, exercisesOf(course), { practice: PRACTICE_SEED, hidden: seed });
  const files: Files = {
    ...projectFiles('staff'),
    ...readFiles(course.dir, 'exercises'),
    ...readFiles(course.dir, 'solutions'),
    [COURSE_KEY_FILE]: seedFile(JSON.stringify(seed), language),
  };
  const sources = suites.flatMap((suite) =>
    suite.sources.map((path) => relative(course.dir, path).replaceAll(sep, '/')),
  );
  const absent = sources.find((path) => !(path in files));
  if (absent) throw problem(authoringMessages, (m) => m.importFromOutside(absent));
  return {
    'setup.sh': readTemplate('gradescope/setup.sh'),
    run_autograder: readTemplate('gradescope/run_autograder').replace('LANGUAGE', language),
    ...under('course', files),
  };
}
