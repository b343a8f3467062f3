// One student's code for one exercise, taken through the visible cases and then the hidden ones.

import type { Exercise } from '../course/exercise.ts';
import { gatherClues } from '../diagnose/clues.ts';
import { diagnose, findRightFields } from '../diagnose/diagnose.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Job, Transcript } from '../sandbox/session.ts';
import { measured } from '../suite/measure.ts';
import { type Case, isDiagnosable, jobFor, type Suite } from '../suite/suite.ts';
import type { Answer } from '../values/answer.ts';
import { meets } from '../values/compare.ts';
import { abridgeOutcome } from './failure.ts';
import { digestOfMisses, failedToLoad, type Marks, mark } from './marking.ts';
import { scoreOf, statusOfFailures } from './score.ts';
import { blankVerdict, type Verdict } from './verdict.ts';

/**
 * Code that has been through the visible cases, so all that a student will be shown is settled.
 * Calling it runs the hidden cases, and gives the verdict.
 */
export type Attempt = () => Promise<Verdict>;

export function didNotLoad(verdict: Verdict, outcome: Outcome): Verdict {
  const status = statusOfFailures([outcome]) === 'timeout' ? 'timeout' : 'error';
  return { ...verdict, status, score: 0, loadFailure: abridgeOutcome(outcome) };
}

/** An attempt that has nothing more to run. */
export function settled(verdict: Verdict): Attempt {
  return async () => verdict;
}

/** Runs a job on some cases, and measures its answers if the exercise has a measure. */
async function runOn(cases: Case[], job: Job, exercise: Exercise, runner: Runner): Promise<Transcript> {
  const transcript = await runner.run(
    job,
    cases.map(({ encoded }) => encoded),
  );
  const outcomes = await measured(
    exercise,
    cases,
    transcript.cases.map(({ outcome }) => outcome),
  );
  return {
    ...transcript,
    cases: transcript.cases.map(({ prints }, index) => ({ prints, outcome: outcomes[index] as Outcome })),
  };
}

export async function attempt(suite: Suite, bundle: Bundle, runner: Runner): Promise<Attempt> {
  const { exercise } = suite;
  const job = jobFor(exercise, bundle);
  const transcript = await runOn(suite.visible, job, exercise, runner);
  const loadPrints = transcript.load?.prints || undefined;

  const load = failedToLoad(transcript);
  if (load) {
    const diagnosis = diagnose(gatherClues(suite, [], { ending: load.outcome, lineOf: bundle.lineOf }));
    return settled({ ...didNotLoad(blankVerdict(exercise), load.outcome), diagnosis, loadPrints });
  }

  const visible = mark(exercise, suite.visible, transcript);
  const verdict: Verdict = {
    ...blankVerdict(exercise),
    status: visible.status,
    score: scoreOf(exercise.points, [visible]),
    ...(visible.status === 'passed'
      ? { prints: transcript.cases[0]?.prints || undefined }
      : await explain(suite, job, transcript, visible, runner)),
    wrongAnswers: visible.status === 'failed' ? digestOfMisses(visible.misses) : undefined,
    loadPrints,
    visible: visible.tally,
  };
  if (suite.hidden.length === 0) return settled(verdict);

  return async () => {
    // Code that was cut off is not run again: an endless loop costs one time limit.
    const secret = visible.wasCutOff ? { cases: [] } : await runOn(suite.hidden, job, exercise, runner);
    const hidden = mark(exercise, suite.hidden, secret);
    const status = visible.status === 'passed' ? hidden.status : visible.status;
    return { ...verdict, status, score: scoreOf(exercise.points, [visible, hidden]), hidden: hidden.tally };
  };
}

async function explain(
  suite: Suite,
  job: Job,
  transcript: Transcript,
  { status, tally }: Marks,
  runner: Runner,
): Promise<Pick<Verdict, 'diagnosis' | 'rightFields'>> {
  const ending = tally.failures[0]?.got;
  const answeredAll = status === 'failed' && transcript.cases.length === suite.visible.length;
  if (!answeredAll) return { diagnosis: diagnose(gatherClues(suite, [], { ending })) };

  const mayKeepState = job.entry.as === 'module' && !tally.failed.includes(0);
  const failing = tally.failed.map((index) => suite.visible[index] as Case);
  const passesAlone = mayKeepState && (await passAlone(failing, job, suite.exercise, runner));
  const diagnosable = transcript.cases.filter((_, index) => isDiagnosable(suite.visible[index] as Case));
  const answers = diagnosable.map(({ outcome }) => outcome as Answer);
  const clues = gatherClues(suite, answers, { ending, passesAlone });

  const diagnosis = diagnose(clues);
  const rightFields = diagnosis ? [] : findRightFields(clues);
  return rightFields.length > 0 ? { rightFields } : { diagnosis };
}

/** The experiment for state left over between calls: is each case right when it is the first? */
async function passAlone(cases: Case[], job: Job, exercise: Exercise, runner: Runner): Promise<boolean> {
  for (const asked of cases) {
    const loadedAfresh = { ...job };
    const [step] = (await runOn([asked], loadedAfresh, exercise, runner)).cases;
    if (!step || !meets(asked, step.outcome)) return false;
  }
  return true;
}
