// The reference solvers run exactly as a submission does, so that the two cannot behave differently.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { localize } from '../base/language.ts';
import { type Problem, problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import type { Exercise, WrittenQuestion } from '../course/exercise.ts';
import { describeStop } from '../sandbox/messages.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { withRunner } from '../sandbox/runner.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { abridge } from '../values/abridge.ts';
import { type Answer, contentOf } from '../values/answer.ts';
import { isMeantThrow, meets } from '../values/compare.ts';
import { formatValue } from '../values/format.ts';
import { leavesOf, type Path } from '../values/paths.ts';
import { findMisfit } from '../values/type.ts';
import { isOdd } from '../values/value.ts';
import { suiteMessages } from './messages.ts';
import { type Case, caseOf, jobFor } from './suite.ts';

/** Loads a solver afresh and has it answer. Rejects when it fails, or contradicts what the author wrote. */
export type Reference = (exercise: Exercise, questions: WrittenQuestion[], randomSeed?: string) => Promise<Case[]>;

export const solutionsOf = ({ dir }: Course): Submission => Submission.ofFiles(diskFolder(join(dir, 'solutions')), {});

export async function withReference<Result>(
  course: Course,
  use: (reference: Reference) => Promise<Result>,
): Promise<Result> {
  const folder = join(course.dir, 'solutions');
  let solutions: Submission | undefined;
  const open = (): Submission => (solutions ??= solutionsOf(course));

  return withRunner(course.memoryMB, { resolve: (from, specifier) => open().resolve(from, specifier) }, (runner) =>
    use(async (exercise, questions, seed) => {
      const path = `${exercise.id}.ts`;
      if (!existsSync(join(folder, path))) throw problem(suiteMessages, (m) => m.noReference(exercise.id));
      const source = await open().read({ path, entry: diskFile(join(folder, path)) });
      if (!('text' in source)) throw broken(exercise, source);

      const inputs = questions.map(({ input }) => exercise.contract.encode(input));
      const job = { ...jobFor(exercise, await runner.bundle(source)), seed };
      const { load, cases } = await runner.run(job, inputs);
      if (load && load.outcome.kind !== 'returned') throw broken(exercise, load.outcome);
      return questions.map((question, index) => {
        const outcome = cases[index]?.outcome ?? { kind: 'stopped', reason: 'crash' };
        if (outcome.kind === 'stopped') throw broken(exercise, outcome);
        return caseOf(exercise, question, vouchFor(outcome, question, exercise));
      });
    }),
  );
}

function placeOf(outcome: Outcome, { id }: Exercise): string {
  return 'at' in outcome && outcome.at ? `solutions/${outcome.at.file}:${outcome.at.line}` : `solutions/${id}.ts`;
}

function broken(exercise: Exercise, outcome: Outcome): Problem {
  const context = { ...exercise.limits, entry: exercise.contract.entry };
  return problem(suiteMessages, (m, language) => {
    const cause = outcome.kind === 'stopped' ? describeStop(outcome, context, language) : String(contentOf(outcome));
    return m.brokenReference(placeOf(outcome, exercise), cause);
  });
}

/** The reference's answer, once it agrees with all that the author said about the case. */
function vouchFor(answer: Answer, { claim, tolerance, reject }: WrittenQuestion, exercise: Exercise): Answer {
  const { type, text: typeText } = exercise.contract.answerType;
  const refusal = (path: Path, word: (m: typeof suiteMessages.en, shown: string) => string): Problem =>
    reject({ path, text: localize(suiteMessages, (m) => word(m, formatValue(abridge(contentOf(answer))))) });

  if (answer.kind === 'threw') {
    // The reference's own message is not the student's to match, or to see.
    if (claim?.kind === 'threw' && isMeantThrow(answer)) return claim;
    if (claim?.kind === 'threw') throw broken(exercise, answer);
    throw refusal([], (m) => m.referenceThrew(placeOf(answer, exercise), answer.message));
  }
  if (claim?.kind === 'threw') throw refusal(['throws'], (m, shown) => m.referenceDidNotThrow(shown));
  if (claim && !meets({ expected: claim, tolerance, type }, answer))
    throw refusal(['expect'], (m, shown) => m.referenceDisagrees(shown));
  if (!claim && looksUnmeant(answer)) throw refusal([], (m, shown) => m.referenceOdd(shown));
  if (findMisfit(type, contentOf(answer))) throw refusal([], (m, shown) => m.referenceWrongType(shown, typeText));
  return answer;
}

/** NaN, an infinity or undefined is more often a slip than an answer. */
function looksUnmeant(answer: Answer): boolean {
  if (answer.kind === 'printed') return /\b(NaN|Infinity|undefined)\b/.test(answer.text);
  return leavesOf(contentOf(answer)).some(({ value }) => isOdd(value));
}
