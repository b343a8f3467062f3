import type { Source } from '../sandbox/compile.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Submission } from '../submission/submission.ts';
import type { Suite } from '../suite/suite.ts';
import { type Attempt, attempt, settled } from './attempt.ts';
import { chooseFile } from './choose-file.ts';
import { type Judgement, ungraded, type Verdict } from './verdict.ts';

/**
 * Gives a verdict on each suite's exercise. Every command's verdicts come from here.
 * Nothing that a student hands in makes it reject; a fault of the grader's makes the exercise `ungraded`.
 */
export async function judge(submission: Submission, suites: Suite[], runner: Runner): Promise<Judgement> {
  const sources: Source[] = [];

  async function runVisible(suite: Suite): Promise<Attempt> {
    const { verdict: chosen, source } = await chooseFile(submission, suite.exercise);
    if (!source) return settled(chosen);
    const giveUp = (error: unknown): Verdict => ungraded(chosen, error);
    try {
      const bundle = await runner.bundle(source, suite.exercise.supplies);
      sources.push(...bundle.sources);
      const imports = bundle.sources.slice(1).map(({ path }) => path);
      if (imports.length > 0) chosen.imports = imports;
      const runHidden = await attempt(suite, bundle, runner);
      return () => runHidden().then((verdict) => ({ ...chosen, ...verdict }), giveUp);
    } catch (error) {
      return settled(giveUp(error));
    }
  }

  if (suites.some(({ hasRules }) => hasRules)) runner.expectRules();
  const attempts = await Promise.all(suites.map(runVisible));
  // Only now does a hidden input enter the process, so none can come out in what a student is shown.
  const exercises = await Promise.all(attempts.map((runHidden) => runHidden()));
  const byPath = sources.map(({ path, text }) => [path, text]).sort();
  return { exercises, sources: Object.fromEntries(byPath) };
}
