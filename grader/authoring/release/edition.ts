// The students' edition: made from a list of what belongs in it, never by copying a folder.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { stringify } from 'yaml';
import { decode } from '../../base/decode.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import type { Assignment } from '../../course/assignment.ts';
import { type Course, EDITION_ANSWERS_DIR, exercisesOf, exercisesThrough } from '../../course/course.ts';
import { parseYaml } from '../../course/yaml-file.ts';
import { buildSuites, PRACTICE_SEED } from '../../suite/build.ts';
import { serializeSuite } from '../../suite/stored.ts';
import { dependenciesOf, imageFiles, providedFiles } from '../dependencies.ts';
import { type FilesToWrite, readFiles } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { projectFiles } from '../project.ts';
import { refuseLeaks } from './leaks.ts';

export interface Edition {
  files: FilesToWrite;
  ids: string[];
  /** What lies in `exercises/` and is not a spec, provided or shown: a draft or a backup may hold anything. */
  leftOut: string[];
}

export const isSpec = (path: string): boolean => /^exercises\/[^/]+\.ya?ml$/.test(path);

/** Only a spec's data, since its comments are the author's own notes, and none of it about what is left out. */
function publishedSpec(course: Course, path: string, ids: string[], assignments: Assignment[]): string {
  // As bigints, whole numbers keep all their digits.
  const data = parseYaml(decode(readFileSync(join(course.dir, path))), { intAsBigInt: true }).toJS() ?? {};
  data.buildsOn &&= data.buildsOn.filter((name: string) => course.idsFor(name).some((id) => ids.includes(id)));
  data.assignments &&= Object.fromEntries(assignments.map(({ id }) => [id, data.assignments[id]]));
  return stringify(data, { lineWidth: 0 });
}

/** `language` is the README's. Rejects if anything secret would be in the edition. */
export async function buildEdition(
  course: Course,
  through: Assignment | undefined,
  seed: string,
  language: Language,
): Promise<Edition> {
  const ids = through ? exercisesThrough(course, through) : exercisesOf(course);
  const assignments = course.assignments.slice(0, through && course.assignments.indexOf(through) + 1);
  const suites = await buildSuites(course, ids, { practice: PRACTICE_SEED, hidden: seed });
  const paths = Object.keys(readFiles(course.dir, 'exercises'));
  const specs = paths.filter((path) => isSpec(path) && ['course', ...ids].includes(posix.parse(path).name));
  const title = inLanguage(course.settings.title ?? authoringMessages[language].untitled, language);
  const files: FilesToWrite = {
    ...projectFiles('students', dependenciesOf(course, ids)),
    ...providedFiles(course, ids),
    ...imageFiles(course, ids),
    'README.md': authoringMessages[language].editionReadme(title, course.fileOf(ids[0] as string), assignments[0]?.id),
    ...Object.fromEntries(specs.map((path) => [path, publishedSpec(course, path, ids, assignments)])),
    ...Object.fromEntries(
      suites.map((each) => [`${EDITION_ANSWERS_DIR}/${each.exercise.id}.json`, serializeSuite(each)]),
    ),
  };
  refuseLeaks(files, course, suites, seed);
  return { files, ids, leftOut: paths.filter((path) => !isSpec(path) && !(path in files)) };
}
