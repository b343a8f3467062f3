// One slip is paid for once: an exercise is not failed for an earlier one that it `buildsOn`.
import { posix } from 'node:path';
import type { Course } from '../course/course.ts';
import type { Files } from '../sandbox/bundle.ts';
import type { Source } from '../sandbox/compile.ts';
import type { Stop } from '../sandbox/outcome.ts';
import { solutionsOf } from '../suite/reference.ts';
import { importedExercises, type VerdictOnImport, workFileImportedAs } from './imports.ts';
import type { Verdict } from './verdict.ts';

/** No file of a student's can have this in its path. */
const OF_THE_REFERENCE = '\0solutions/';

interface SecondRun {
  course: Course;
  files: Files;
  verdictOnImport: VerdictOnImport;
  /** Judges the same file again, in a process of its own. */
  judgeOn(imports: Files): Promise<Verdict>;
}

/** The better of the student's own verdict and one on the reference's versions. Of the second, only counts are kept. */
export async function forgiveImports(own: Verdict, second: SecondRun): Promise<Verdict> {
  if (own.score === null || own.status === 'passed' || own.status === 'missing') return own;
  const replaceable = await failingFoundations(own, second);
  if (replaceable.length === 0) return own;

  const replaced = new Set<string>();
  const other = await second.judgeOn(withReference(second, replaceable, replaced));
  if (other.score === null) return { ...own, status: 'ungraded', score: null, trouble: other.trouble };
  if (other.score <= own.score || replaced.size === 0) return own;

  const { visible, hidden } = other;
  const counts = {
    exercises: replaceable.filter((id) => replaced.has(id)),
    passed: (visible?.passed ?? 0) + (hidden?.passed ?? 0),
    total: (visible?.total ?? 0) + (hidden?.total ?? 0),
  };
  if (other.status !== 'passed') return { ...own, score: other.score, withReference: counts };
  const { id, max, file, otherFiles, imports } = own;
  return { id, status: 'passed', score: other.score, max, file, otherFiles, imports, withReference: counts };
}

/** The exercises that it builds on and that have no file or do not pass. Empty if it imports none of those. */
async function failingFoundations(own: Verdict, { course, verdictOnImport }: SecondRun): Promise<string[]> {
  const { buildsOn } = course.exercise(own.id);
  const imported = importedExercises(own, course).filter(({ id }) => buildsOn.includes(id));
  const failing: string[] = [];
  for (const { id, file } of imported) if ((await verdictOnImport(id, file)).status !== 'passed') failing.push(id);

  const ending = own.loadFailure ?? own.visible?.failures[0]?.got;
  const lacksFile = ending?.kind === 'stopped' && ending.reason === 'missing-import';
  const absent = buildsOn.filter((id) => !imported.some((each) => each.id === id));
  return failing.length > 0 || lacksFile ? [...failing, ...absent] : [];
}

/** The student's code reaches the reference's files for `ids` and no others. Those that it does are added to `used`. */
function withReference({ course, files }: SecondRun, ids: string[], used: Set<string>): Files {
  const solutions = solutionsOf(course);
  async function inSolutions(from: string, specifier: string): Promise<Source | Stop> {
    const found = await solutions.resolve(from, specifier);
    return 'text' in found ? { ...found, path: OF_THE_REFERENCE + found.path } : found;
  }
  return {
    resolve(from, specifier) {
      if (from.startsWith(OF_THE_REFERENCE)) return inSolutions(from.slice(OF_THE_REFERENCE.length), specifier);
      const file = workFileImportedAs(posix.basename(specifier), course);
      const meant = ids.filter((id) => course.fileOf(id) === file);
      if (meant.length === 0) return files.resolve(from, specifier);
      for (const id of meant) used.add(id);
      return inSolutions('', `./${file}.ts`);
    },
  };
}
