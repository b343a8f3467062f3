import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { problem } from '../base/problem.ts';
import { type Course, EDITION_ANSWERS_DIR } from '../course/course.ts';
import { localPath, readLocal, writeLocal } from '../course/local-state.ts';
import { providedFile } from '../course/provided.ts';
import { PACKAGE_DIR } from '../installation.ts';
import { suiteMessages } from './messages.ts';
import { readStoredSuite, serializeSuite } from './stored.ts';
import type { Suite } from './suite.ts';

/** Suites without hidden cases: shipped with the students' edition, or built from the keys and cached. */
export async function visibleSuites(course: Course, ids: string[]): Promise<Suite[]> {
  if (course.isEdition) return ids.map((id) => shippedSuite(course, id));
  const solutions = filesUnder(join(course.dir, 'solutions'));
  const stampOf = (id: string, keySources: string[]): string =>
    [
      stamp(course, id, [
        ...solutions,
        ...keySources,
        ...course.exercise(id).provided.map((path) => providedFile(course.dir, path)),
      ]),
      ...keySources,
    ].join('\n');

  const suites = new Map<string, Suite | undefined>();
  for (const id of ids) {
    const stored = readLocal(course, `answers/${id}.stamp`);
    const isFresh = stored === stampOf(id, stored.split('\n').slice(1));
    suites.set(id, isFresh ? readStoredSuite(localPath(course, `answers/${id}.json`), course.exercise(id)) : undefined);
  }

  const stale = ids.filter((id) => !suites.get(id));
  if (stale.length > 0) {
    const { buildSuites, PRACTICE_SEED } = await import('./build.ts');
    for (const suite of await buildSuites(course, stale, { practice: PRACTICE_SEED })) {
      const { id } = suite.exercise;
      suites.set(id, suite);
      await writeLocal(course, `answers/${id}.json`, serializeSuite(suite));
      await writeLocal(course, `answers/${id}.stamp`, stampOf(id, suite.sources));
    }
  }
  return [...suites.values()] as Suite[];
}

function shippedSuite(course: Course, id: string): Suite {
  const file = `${EDITION_ANSWERS_DIR}/${id}.json`;
  const suite = readStoredSuite(join(course.dir, file), course.exercise(id));
  if (!suite) throw problem(suiteMessages, (m) => m.staleAnswers(file));
  return suite;
}

function filesUnder(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
    : [];
}

/** Changes with the exercise, with any of the files, and with the grader itself. */
function stamp(course: Course, id: string, files: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify({ ...course.exercise(id), kind: undefined }));
  for (const file of [...files, join(PACKAGE_DIR, 'dist', 'main.js')]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.ctimeMs}\n`);
  }
  return hash.digest('hex');
}
