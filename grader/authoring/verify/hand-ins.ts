// The reference, the starter, a constant and a bare import, handed in and graded just as a student's work is.

import { join } from 'node:path';
import { group } from 'd3-array';
import { LANGUAGES } from '../../base/language.ts';
import type { Course } from '../../course/course.ts';
import type { Exercise } from '../../course/exercise.ts';
import { starterOf } from '../../course/starter.ts';
import { judgeSealed } from '../../judge/assess.ts';
import type { Verdict } from '../../judge/verdict.ts';
import type { Files } from '../../sandbox/bundle.ts';
import { nameIn } from '../../sandbox/messages.ts';
import { diskFolder } from '../../submission/disk.ts';
import { Submission } from '../../submission/submission.ts';
import { type Folder, folderOf, textFile } from '../../submission/tree.ts';
import { solutionsOf } from '../../suite/reference.ts';
import type { Suite } from '../../suite/suite.ts';
import { contentOf } from '../../values/answer.ts';
import { sourceOf } from '../../values/format.ts';
import type { Finding } from './findings.ts';

/** Always gives the first answer that is due. */
function constantSource({ exercise, visible }: Suite): string {
  const answer = visible.find(({ expected }) => expected.kind !== 'threw')?.expected;
  return exercise.contract.constantCode(
    answer ? sourceOf(contentOf(answer)) : "(() => { throw new Error('always'); })()",
  );
}

/** Passes on the answer of the exercise that it builds on, and does nothing else. */
function bareImport({ contract }: Exercise, foundation: Exercise): string {
  const [name, theirs] = [nameIn(contract.entry), nameIn(foundation.contract.entry)];
  const from = JSON.stringify(`./${foundation.file}.ts`);
  return name && theirs ? `export { ${theirs} as ${name} } from ${from};` : `export * from ${from};`;
}

function workOf(suites: Suite[], codeOf: (suite: Suite) => string): Folder {
  return folderOf(
    'work',
    suites.map((suite) => textFile(`${suite.exercise.file}.ts`, codeOf(suite))),
  );
}

function flawOfReference({ status, visible, hidden }: Verdict): Finding | false {
  const ending = (visible?.failures[0] ?? hidden?.failures[0])?.got;
  if (ending?.kind === 'broke') return { kind: 'reference-breaks-rule', name: ending.name };
  return status !== 'passed' && { kind: 'reference-fails', status };
}

/** The findings, by exercise. */
export async function checkHandIns(course: Course, suites: Suite[]): Promise<Map<string, Finding[]>> {
  const findings = new Map(suites.map(({ exercise }): [string, Finding[]] => [exercise.id, []]));
  if (suites.length === 0) return findings;

  async function grade(
    folder: Folder,
    some: Suite[],
    flawOf: (verdict: Verdict) => Finding | false,
    imports?: Files,
  ): Promise<void> {
    const submission = await Submission.search(folder, course.files);
    for (const verdict of (await judgeSealed(course, submission, some, imports)).exercises) {
      if (verdict.trouble) throw new Error(verdict.trouble.detail);
      const found = flawOf(verdict);
      if (found) findings.get(verdict.id)?.push(found);
    }
  }

  /** Exercises that share a file each get a hand-in of their own. */
  async function gradeEach(
    codeOf: (suite: Suite) => string,
    flawOf: (verdict: Verdict) => Finding | false,
  ): Promise<void> {
    const rounds = group(suites, ({ exercise }) => course.idsFor(exercise.file).indexOf(exercise.id));
    for (const round of rounds.values()) await grade(workOf(round, codeOf), round, flawOf);
  }

  await grade(diskFolder(join(course.dir, 'solutions')), suites, flawOfReference);
  await gradeEach(constantSource, ({ status }) => status === 'passed' && { kind: 'constant-passes' });
  for (const language of course.settings.languages ?? LANGUAGES) {
    // An untouched starter is never run, so it would score 0 even if it held the answer.
    const touched = ({ exercise }: Suite): string => `${starterOf(exercise, language)}\n;void 'touched';\n`;
    await gradeEach(touched, ({ score }) => !!score && { kind: 'starter-scores', language, score });
  }
  for (const suite of suites) {
    for (const name of suite.exercise.buildsOn) {
      const work = workOf([suite], ({ exercise }) => bareImport(exercise, course.exercise(name)));
      await grade(
        work,
        [suite],
        ({ status }) => status === 'passed' && { kind: 'free-exercise', name },
        solutionsOf(course),
      );
    }
  }
  return findings;
}
