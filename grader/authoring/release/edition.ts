// The students' edition: made from a list of what belongs in it, never by copying a folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { decode } from '../../base/decode.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { type Course, EDITION_ANSWERS_DIR, exercisesOf } from '../../course/course.ts';
import { buildSuites, PRACTICE_SEED } from '../../suite/build.ts';
import { serializeSuite } from '../../suite/stored.ts';
import { type Files, readFiles } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { projectFiles } from '../project.ts';
import { refuseLeaks } from './leaks.ts';

export interface Edition {
  files: Files;
  /** What lies in `exercises/` and is no spec: a draft or a backup may hold anything. */
  leftOut: string[];
}

export const isSpec = (path: string): boolean => /^exercises\/[^/]+\.ya?ml$/.test(path);

/** Only a spec's data, since its comments are the author's own notes. */
function withoutComments(course: Course, path: string): string {
  return stringify(parse(decode(readFileSync(join(course.dir, path)))) ?? {}, { lineWidth: 0 });
}

/** `language` is the README's. Rejects if anything secret would be in the edition. */
export async function buildEdition(course: Course, seed: string, language: Language): Promise<Edition> {
  const ids = exercisesOf(course);
  const suites = await buildSuites(course, ids, { practice: PRACTICE_SEED, hidden: seed });
  const paths = Object.keys(readFiles(course.dir, 'exercises'));
  const specs = paths.filter(isSpec);
  const title = inLanguage(course.settings.title ?? authoringMessages[language].untitled, language);
  const files: Files = {
    ...projectFiles('students'),
    'README.md': authoringMessages[language].editionReadme(title, ids[0]),
    ...Object.fromEntries(specs.map((path) => [path, withoutComments(course, path)])),
    ...Object.fromEntries(
      suites.map((each) => [`${EDITION_ANSWERS_DIR}/${each.exercise.id}.json`, serializeSuite(each)]),
    ),
  };
  refuseLeaks(files, course, suites, seed);
  return { files, leftOut: paths.filter((path) => !specs.includes(path)) };
}
