// The reference solvers run exactly as a submission does, so that the two cannot behave differently.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Language, localize } from '../base/language.ts';
import { type Problem, problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { answerTypeOf, type Exercise, type WrittenQuestion } from '../course/exercise.ts';
import { describeRule, describeStop } from '../sandbox/messages.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { expectSlowWork, withRunner } from '../sandbox/runner.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { abridge } from '../values/abridge.ts';
import { type Answer, contentOf } from '../values/answer.ts';
import { isMeantThrow, isMeasurable, meets } from '../values/compare.ts';
import { formatValue } from '../values/format.ts';
import { leafValuesOf, type Path } from '../values/paths.ts';
import { findMisfit, type ValueType } from '../values/type.ts';
import { isOdd, type Value } from '../values/value.ts';
import { measured } from './measure.ts';
import { suiteMessages } from './messages.ts';
import { type Case, caseOf, jobFor } from './suite.ts';

/** Loads a solver afresh and has it answer. Rejects when it fails, or contradicts what the author wrote. */
export type Reference = (exercise: Exercise, questions: WrittenQuestion[], randomSeed?: string) => Promise<Case[]>;

const UNMEANT = /^(NaN|-?Infinity|\[(Promise|Generator|Weak\w+|\w+ Iterator)\])$/;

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
      const path = `${exercise.file}.ts`;
      if (!existsSync(join(folder, path))) throw problem(suiteMessages, (m) => m.noReference(exercise.file));
      const source = await open().read({ path, entry: diskFile(join(folder, path)) });
      if (!('text' in source)) throw broken(exercise, source);

      const inputs = questions.map(({ input }) => exercise.contract.encode(input));
      // What it calls has no bearing on the right answers. `verify` holds it to that rule too.
      const job = { ...jobFor(exercise, await runner.bundle(source, exercise.supplies)), seed, forbid: [] };
      const { load, cases, isSlow } = await runner.run(job, inputs);
      if (isSlow) expectSlowWork();
      if (load && load.outcome.kind !== 'returned') throw broken(exercise, load.outcome);
      const answers = questions.map((question, index) => {
        const outcome = cases[index]?.outcome ?? { kind: 'stopped', reason: 'crash' };
        if (outcome.kind === 'stopped') throw broken(exercise, outcome);
        return vouchFor(outcome, question, exercise);
      });
      return casesOf(exercise, questions, answers);
    }),
  );
}

function placeOf(outcome: Outcome, { file }: Exercise): string {
  if (!('at' in outcome && outcome.at)) return `solutions/${file}.ts`;
  return `${outcome.at.file.startsWith('/') ? 'exercises' : 'solutions/'}${outcome.at.file}:${outcome.at.line}`;
}

function broken(exercise: Exercise, outcome: Outcome): Problem {
  const context = { ...exercise.limits, entry: exercise.contract.entry };
  return problem(suiteMessages, (m, language) => {
    const cause = outcome.kind === 'stopped' ? describeStop(outcome, context, language) : String(contentOf(outcome));
    return m.brokenReference(placeOf(outcome, exercise), cause);
  });
}

type Wording = (m: typeof suiteMessages.en, shown: string, language: Language) => string;

function refusal({ reject }: WrittenQuestion, answer: Answer, path: Path, word: Wording): Problem {
  const shown = formatValue(abridge(contentOf(answer)));
  return reject({ path, text: localize(suiteMessages, (m, language) => word(m, shown, language)) });
}

/** The reference's answer, once it is of the sort that the author said. */
function vouchFor(answer: Answer, question: WrittenQuestion, exercise: Exercise): Answer {
  const { claim, input } = question;
  const { contract } = exercise;
  const refuse = (path: Path, word: Wording): Problem => refusal(question, answer, path, word);

  if (answer.kind === 'broke')
    throw refuse([], (m, _, language) => m.brokenReference(placeOf(answer, exercise), describeRule(answer, language)));
  if (answer.kind === 'threw') {
    if (claim?.kind !== 'threw') throw refuse([], (m) => m.referenceThrew(placeOf(answer, exercise), answer.message));
    if (!isMeantThrow(answer)) throw broken(exercise, answer);
    if (!isMeantThrow(answer, claim.mustSay)) throw refuse(['throws'], (m, shown) => m.referenceSaysOtherwise(shown));
    // The reference's own message is not the student's to match, or to see.
    return claim;
  }
  if (claim?.kind === 'threw') throw refuse(['throws'], (m, shown) => m.referenceDidNotThrow(shown));
  const type = answerTypeOf(contract, input);
  if (!claim && looksUnmeant(answer, type)) throw refuse([], (m, shown) => m.referenceOdd(shown));
  if (findMisfit(type, contentOf(answer)))
    throw refuse([], (m, shown) => m.referenceWrongType(shown, contract.answerType.text));
  return answer;
}

/** Measures the answers, and holds each to its case's `expect`. */
async function casesOf(exercise: Exercise, questions: WrittenQuestion[], answers: Answer[]): Promise<Case[]> {
  const claimed = questions.filter(({ claim }) => claim);
  const [expected, claims] = await Promise.all([
    measured(exercise, questions, answers),
    measured(
      exercise,
      claimed,
      claimed.map(({ claim }) => claim as Answer),
    ),
  ]);
  return questions.map((question, index) => {
    const answer = expected[index] as Answer;
    if (answer.kind === 'returned' && exercise.contract.measure && (!isMeasurable(answer) || isImproper(answer.value)))
      throw exercise.contract.measure.reject(answer.unmeasurable ?? `→ ${formatValue(abridge(answer.value))}`);
    const asked = caseOf(exercise, question, answer);
    const claim = question.claim && claims.shift();
    if (claim && claim.kind !== 'threw' && !meets({ ...asked, expected: claim }, answer))
      throw refusal(question, answer, ['expect'], (m, shown) => m.referenceDisagrees(shown));
    return asked;
  });
}

/** NaN or an infinity is more often a slip than an answer. Things that cannot be compared would all pass for each other. */
function looksUnmeant(answer: Answer, type: ValueType): boolean {
  if (answer.kind === 'printed') return /\b(NaN|Infinity|undefined)\b/.test(answer.text);
  const value = contentOf(answer);
  const isUnchecked = isOdd(value, '[Function]') || (isOdd(value, 'undefined') && type.kind === 'opaque');
  return isUnchecked || leafValuesOf(value).some((leaf) => isOdd(leaf) && UNMEANT.test(leaf.$odd));
}

const isImproper = (measure: Value): boolean =>
  isOdd(measure, 'undefined') || leafValuesOf(measure).some((leaf) => isOdd(leaf, 'NaN'));
