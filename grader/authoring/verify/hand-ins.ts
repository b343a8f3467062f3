// The reference, the starter, a constant and a bare import, handed in and graded just as a student's work is.

import { join } from 'node:path';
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
  const from = JSON.stringify(`./${foundation.id}.ts`);
  return name && theirs ? `export { ${theirs} as ${name} } from ${from};` : `import ${from};`;
}

/** The findings, by exercise. */
export async function checkHandIns(course: Course, suites: Suite[]): Promise<Map<string, Finding[]>> {
  const findings = new Map(suites.map(({ exercise }): [string, Finding[]] => [exercise.id, []]));
  if (suites.length === 0) return findings;

  function workOf(codeOf: (suite: Suite) => string): Folder {
    const files = suites.map((suite) => textFile(`${suite.exercise.id}.ts`, codeOf(suite)));
    return folderOf('work', files);
  }

  async function grade(folder: Folder, flawOf: (verdict: Verdict) => Finding | false, imports?: Files): Promise<void> {
    const submission = await Submission.search(folder, course.ids);
    for (const verdict of (await judgeSealed(course, submission, suites, imports)).exercises) {
      if (verdict.trouble) throw new Error(verdict.trouble.detail);
      const found = flawOf(verdict);
      if (found) findings.get(verdict.id)?.push(found);
    }
  }

  const solutions = diskFolder(join(course.dir, 'solutions'));
  await grade(solutions, ({ status }) => status !== 'passed' && { kind: 'reference-fails', status });
  await grade(workOf(constantSource), ({ status }) => status === 'passed' && { kind: 'constant-passes' });
  for (const language of course.settings.languages ?? LANGUAGES) {
    // An untouched starter is never run, so it would score 0 even if it held the answer.
    const touched = workOf(({ exercise }) => `${starterOf(exercise, language)}\n;void 'touched';\n`);
    await grade(touched, ({ score }) => !!score && { kind: 'starter-scores', language, score });
  }
  for (const suite of suites) {
    for (const name of suite.exercise.buildsOn) {
      const file = textFile(`${suite.exercise.id}.ts`, bareImport(suite.exercise, course.exercise(name)));
      await grade(
        folderOf('work', [file]),
        ({ status }) => status === 'passed' && { kind: 'free-exercise', name },
        solutionsOf(course),
      );
    }
  }
  return findings;
}
