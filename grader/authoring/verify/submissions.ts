// The reference, the starter and a constant, handed in and graded just as a student's work is.

import { join } from 'node:path';
import type { Course } from '../../course/course.ts';
import { starterOf } from '../../course/starter.ts';
import { judge } from '../../judge/judge.ts';
import type { ExerciseResult } from '../../judge/result.ts';
import type { Suite } from '../../judge/suite.ts';
import { diskFolder } from '../../submission/disk.ts';
import { Submission } from '../../submission/submission.ts';
import { type Folder, folderOf, textFile } from '../../submission/tree.ts';
import { LANGUAGES } from '../../text/language.ts';
import type { Finding } from './findings.ts';

/** Always gives the first answer that is due. */
function constantSource({ exercise: { signature }, visible }: Suite): string {
  const answer = visible.find(({ expected }) => expected.kind !== 'threw')?.expected;
  if (!signature) return answer?.kind === 'printed' ? `console.log(${JSON.stringify(answer.text)});` : 'throw 0;';
  const body = answer?.kind === 'returned' ? `return ${JSON.stringify(answer.value)};` : 'throw 0;';
  return `export function ${signature.name}() { ${body.replace(/\{"\$odd":"([\w-]+)"\}/g, '$1')} }`;
}

/** The findings, by exercise. */
export async function checkSubmissions(course: Course, suites: Suite[]): Promise<Map<string, Finding[]>> {
  const findings = new Map(suites.map(({ exercise }): [string, Finding[]] => [exercise.id, []]));
  if (suites.length === 0) return findings;

  function workOf(sourceOf: (suite: Suite) => string): Folder {
    const files = suites.map((suite) => textFile(`${suite.exercise.id}.ts`, sourceOf(suite)));
    return folderOf('work', files);
  }

  async function grade(folder: Folder, flawOf: (result: ExerciseResult) => Finding | false): Promise<void> {
    for (const result of (await judge(course, await Submission.search(folder, course.ids), suites)).exercises) {
      if (result.trouble) throw new Error(result.trouble.detail);
      const found = flawOf(result);
      if (found) findings.get(result.id)?.push(found);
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
  return findings;
}
