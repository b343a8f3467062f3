import { type Answer, compareAnswers } from '../compare/answers.ts';
import { diagnose, findRightFields } from '../diagnose/diagnose.ts';
import type { Diagnosis } from '../diagnose/evidence.ts';
import { explainMissingExport, findLookalike } from '../diagnose/load.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Job, Run, Session } from '../sandbox/session.ts';
import type { ExerciseResult } from './result.ts';
import { scoreOf, statusOfFailures } from './score.ts';
import { type Case, inputJson, isDiagnosable, jobFor, type Suite, trialsOf } from './suite.ts';
import { abridgeOutcome, judgePhase, type Phase } from './tally.ts';

export type Verdict = Omit<ExerciseResult, 'id' | 'max'>;

export function didNotLoad(outcome: Outcome): Verdict {
  const status = statusOfFailures([outcome]) === 'timeout' ? 'timeout' : 'error';
  return { status, score: 0, loadFailure: abridgeOutcome(outcome) };
}

/** One student's code for one exercise, taken through the visible cases and then the hidden ones. */
export class Attempt {
  verdict: Verdict = { status: 'ungraded', score: null };
  readonly #job: Job;
  #visible: Phase | undefined;

  constructor(
    private readonly session: Session,
    private readonly suite: Suite,
    readonly bundle: Bundle,
    private readonly failuresKept: number,
  ) {
    this.#job = jobFor(suite.exercise, bundle);
  }

  /** All that a student will be shown is settled here. */
  async runVisible(): Promise<void> {
    const { exercise, visible: cases } = this.suite;
    const run = await this.session.run(this.#job, cases.map(inputJson));
    const loadPrints = run.load?.prints || undefined;
    if (run.load && run.load.outcome.kind !== 'returned') {
      this.verdict = { ...didNotLoad(run.load.outcome), diagnosis: this.#diagnoseFault(run.load.outcome), loadPrints };
      return;
    }
    const phase = judgePhase(exercise, cases, run, this.failuresKept);
    const { status, tally } = phase;
    const score = scoreOf(exercise.points, [tally], phase.onlyOutcome !== undefined);
    const feedback = status === 'passed' ? {} : { ...(await this.#diagnose(run, phase)), loadPrints };
    this.#visible = phase;
    this.verdict = { status, score, ...feedback, visible: tally };
  }

  async runHidden(): Promise<void> {
    const { exercise, hidden: cases } = this.suite;
    const visible = this.#visible;
    if (!visible || cases.length === 0) return;
    // Code that was stopped at a limit is not run again: an endless loop costs one time limit.
    const wasStopped = visible.tally.failures.some(
      ({ got }) => got.kind === 'stopped' && ['time', 'memory', 'output', 'crash'].includes(got.reason),
    );
    const run = wasStopped ? { cases: [] } : await this.session.run(this.#job, cases.map(inputJson));
    const hidden = judgePhase(exercise, cases, run, this.failuresKept);
    const alwaysSame = visible.onlyOutcome !== undefined && visible.onlyOutcome === hidden.onlyOutcome;
    this.verdict = {
      ...this.verdict,
      status: visible.status === 'passed' ? hidden.status : visible.status,
      score: scoreOf(exercise.points, [visible.tally, hidden.tally], alwaysSame),
      hidden: hidden.tally,
    };
  }

  #diagnoseFault(outcome: Outcome): Diagnosis | undefined {
    if (outcome.kind === 'threw') return findLookalike(outcome.message);
    if (outcome.kind !== 'stopped') return undefined;
    if (outcome.reason === 'syntax') return findLookalike(outcome.detail ?? '');
    if (outcome.reason !== 'no-export') return undefined;
    const exported = outcome.detail?.split(' ').filter(Boolean) ?? [];
    return explainMissingExport(this.#job.exportName ?? '', exported, this.bundle.sources[0]?.text ?? '');
  }

  async #diagnose(run: Run, { tally, status }: Phase): Promise<Pick<Verdict, 'diagnosis' | 'rightFields'>> {
    const { exercise, visible: cases, fingerprints } = this.suite;
    const fault = tally.failures[0] && this.#diagnoseFault(tally.failures[0].got);
    if (fault || status !== 'failed' || run.cases.length < cases.length) return { diagnosis: fault };
    const failed = new Set(tally.failed);
    if (
      exercise.signature &&
      !failed.has(0) &&
      (await this.#passAlone(cases.filter((_, index) => failed.has(index))))
    ) {
      return { diagnosis: { id: 'first-call-only' } };
    }
    const answers = run.cases.flatMap(({ outcome }, index) =>
      isDiagnosable(cases[index] as Case) ? (outcome as Answer) : [],
    );
    const trials = trialsOf(this.suite, answers);
    const diagnosis = diagnose(trials, fingerprints);
    const rightFields = diagnosis ? [] : findRightFields(trials);
    return rightFields.length > 0 ? { rightFields } : { diagnosis };
  }

  /** The experiment for state left over between calls: is each case right when it is the first? */
  async #passAlone(cases: Case[]): Promise<boolean> {
    for (const asked of cases) {
      const [step] = (await this.session.run({ ...this.#job }, [inputJson(asked)])).cases;
      if (!step || compareAnswers(asked.expected, step.outcome, asked.tolerance)) return false;
    }
    return true;
  }
}
