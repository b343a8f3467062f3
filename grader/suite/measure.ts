// Answers that are not unique are compared by their measure, which is taken where no student's code runs.
import { toJavaScript } from '../course/code.ts';
import type { Exercise, Question } from '../course/exercise.ts';
import { bundleOf } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { runForCourse } from '../sandbox/runner.ts';
import type { Job } from '../sandbox/session.ts';
import type { Returned } from '../values/answer.ts';
import { findMisfit } from '../values/type.ts';

const jobs = new Map<string, Job>();

function measuringJob(source: string, { seconds, outputMB }: Exercise['limits']): Job {
  const key = JSON.stringify([source, seconds, outputMB]);
  const job = jobs.get(key) ?? {
    bundle: bundleOf(`exports.measure = (0, eval)(${JSON.stringify(`'use strict';${toJavaScript(source)}`)})`),
    entry: { as: 'module', exports: ['measure'], isFunction: true, unchanged: [] },
    limits: { seconds, outputMB },
    isPure: true,
  };
  jobs.set(key, job);
  return job;
}

/** The same outcomes, with each returned value replaced by its measure. */
export async function measured<Given extends Outcome>(
  { contract, limits }: Exercise,
  questions: Question[],
  outcomes: Given[],
): Promise<(Given | Returned)[]> {
  const { measure, answerType } = contract;
  if (!measure) return outcomes;
  // A measure that is handed "2" or [2] would often make 2 of it.
  const isFit = (outcome: Outcome): outcome is Returned =>
    outcome.kind === 'returned' && !findMisfit(answerType.type, outcome.value, true);
  const calls = outcomes.flatMap((outcome, index) =>
    isFit(outcome) ? measure.encode(outcome.value, (questions[index] as Question).input) : [],
  );
  const { load, cases } = await runForCourse(measuringJob(measure.source, limits), calls, limits.memoryMB);
  if (load && load.outcome.kind !== 'returned') throw measure.reject(causeOf(load.outcome));

  return outcomes.map((outcome): Given | Returned => {
    if (outcome.kind !== 'returned') return outcome;
    const { value } = outcome;
    if (!isFit(outcome)) return { kind: 'returned', value, unmeasurable: '' };
    const result = cases.shift()?.outcome;
    if (result?.kind === 'returned') return { kind: 'returned', value: result.value, measuredFrom: value };
    return { kind: 'returned', value, unmeasurable: causeOf(result) };
  });
}

/** A measure that is stopped leaves the answers after it unmeasured, as a student's code does its cases. */
function causeOf(outcome: Outcome | undefined): string {
  if (outcome?.kind === 'threw') return outcome.message;
  return `limit: ${outcome?.kind === 'stopped' ? outcome.reason : 'time'}`;
}
