import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Answer, compareAnswers } from '../compare/answers.ts';
import type { Course } from '../course/course.ts';
import type { Exercise, Question } from '../course/exercise.ts';
import { flaw } from '../course/flaws.ts';
import { parseType, type TypeCheck } from '../course/type-check.ts';
import { bundler } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { Session } from '../sandbox/session.ts';
import { diskFile, diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { specMessages } from '../text/messages/spec.ts';
import { describeStop } from '../text/messages/stops.ts';
import { type Problem, problem } from '../text/problem.ts';
import { abridge } from '../values/abridge.ts';
import { formatValue } from '../values/format.ts';
import { leavesOf } from '../values/paths.ts';
import { isOdd } from '../values/value.ts';
import { type Case, inputJson, jobFor } from './suite.ts';

/** Runs the course's reference solvers exactly as a submission is run, so that the two cannot behave differently. */
export class Reference {
  readonly #session: Session;

  constructor(private readonly course: Course) {
    this.#session = new Session(course.memoryMB);
  }

  /** Loads the solver afresh and has it answer. Rejects when it fails, or contradicts what the author wrote. */
  async answer(exercise: Exercise, questions: Question[]): Promise<Case[]> {
    const path = `${exercise.id}.ts`;
    const folder = join(this.course.dir, 'solutions');
    if (!existsSync(join(folder, path))) throw problem(specMessages, (m) => m.noReference(exercise.id));
    const file = { path, entry: diskFile(join(folder, path)) };
    const submission = Submission.ofFile(diskFolder(folder), exercise.id, file);
    const source = await submission.read(file);
    if (!('text' in source)) throw broken(exercise, { kind: 'stopped', ...source }, this.course);

    const bundle = await bundler((from, specifier) => submission.resolve(from, specifier))(source);
    const { load, cases } = await this.#session.run(jobFor(exercise, bundle), questions.map(inputJson));
    if (load && load.outcome.kind !== 'returned') throw broken(exercise, load.outcome, this.course);
    const fitsReturn = parseType(exercise.signature?.returns ?? 'string');
    return questions.map((question, index) => {
      const outcome = cases[index]?.outcome ?? { kind: 'stopped', reason: 'crash' };
      if (outcome.kind === 'stopped') throw broken(exercise, outcome, this.course);
      const { name, input, tolerance } = question;
      return { name, input, tolerance, expected: vouchFor(outcome, question, exercise, fitsReturn) };
    });
  }

  close(): void {
    this.#session.close();
  }
}

function placeOf(outcome: Outcome, { id }: Exercise): string {
  return 'at' in outcome && outcome.at ? `solutions/${outcome.at.file}:${outcome.at.line}` : `solutions/${id}.ts`;
}

function broken(exercise: Exercise, outcome: Outcome, { memoryMB }: Course): Problem {
  return problem(specMessages, (m, language) => {
    const limits = { ...exercise.limits, memoryMB, exportName: exercise.signature?.name };
    const cause =
      outcome.kind === 'stopped'
        ? describeStop(outcome, limits, language)
        : 'message' in outcome
          ? outcome.message
          : '';
    return m.brokenReference(placeOf(outcome, exercise), cause);
  });
}

/** The reference's outcome as the expected answer, once it agrees with all that the author said about the case. */
function vouchFor(
  outcome: Exclude<Outcome, { kind: 'stopped' }>,
  question: Question,
  exercise: Exercise,
  fitsReturn: TypeCheck,
): Answer {
  const { claim, reject, tolerance } = question;
  if (outcome.kind === 'threw') {
    if (claim.throws) return { kind: 'threw' };
    throw reject(flaw([], (m) => m.referenceThrew(placeOf(outcome, exercise), outcome.message)));
  }
  const value = outcome.kind === 'returned' ? outcome.value : outcome.text;
  const shown = (): string => formatValue(abridge(value));
  if (claim.throws) throw reject(flaw(['throws'], (m) => m.referenceDidNotThrow(shown())));

  if (claim.expect !== undefined) {
    const claimed: Answer =
      outcome.kind === 'returned'
        ? { kind: 'returned', value: claim.expect }
        : { kind: 'printed', text: String(claim.expect) };
    if (compareAnswers(claimed, outcome, tolerance))
      throw reject(flaw(['expect'], (m) => m.referenceDisagrees(shown())));
  } else if (
    outcome.kind === 'printed'
      ? /\b(NaN|Infinity|undefined)\b/.test(outcome.text)
      : leavesOf(value).some((leaf) => isOdd(leaf.value))
  ) {
    throw reject(flaw([], (m) => m.referenceOdd(shown())));
  }
  if (fitsReturn(value, []))
    throw reject(flaw([], (m) => m.referenceWrongType(shown(), exercise.signature?.returns ?? '')));
  return outcome;
}
