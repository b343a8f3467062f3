// How an exercise's score comes about, and what a student can do about it.
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import type { Verdict } from '../judge/verdict.ts';
import { endsTheRun } from '../sandbox/outcome.ts';
import { roundScore } from '../values/points.ts';
import type { Block, Setting } from './blocks.ts';
import { scoreMessages } from './wording/score.ts';

/** Enough to work the score out by hand. */
export function explainScore(
  { status, score, max, visible, hidden, loadFailure, withReference }: Verdict,
  { language }: Setting,
): string[] {
  const m = scoreMessages[language];
  if (status === 'passed' || score === null) return [];
  if (!visible) return loadFailure && !withReference ? [m.nothingRan] : [];

  const wasCutOff = visible.failures.some(({ got }) => endsTheRun(got));
  const counts = [
    m.visiblePassed(visible.passed, visible.total),
    hidden ? (wasCutOff ? m.hiddenNotRun(hidden.total) : m.hiddenPassed(hidden.passed, hidden.total)) : '',
  ];
  const lower = hidden && hidden.passed / hidden.total < visible.passed / visible.total ? hidden : visible;
  const sum = `${roundScore(max, max)} × ${lower.passed}/${lower.total} = ${roundScore(score, max)}`;
  const rule = score === 0 && lower.passed > 0 ? m.constantEarnsNothing : hidden ? m.lowerShare(sum) : m.share(sum);
  return [[...counts, withReference ? '' : rule].join(m.gap).trim()];
}

/** For work that has been graded. `unusedFiles` were handed in, and are no exercise's. */
export function explainNextStep(
  { id, status, file, trouble, diagnosis, visible }: Verdict,
  { exercise, language }: Setting,
  unusedFiles: string[] = [],
): Block[] {
  const m = scoreMessages[language];
  const step = (text: string, command?: string): Block[] => [
    { kind: 'next-step', text, command: command && `npm run ${command}` },
  ];
  if (status === 'passed') return [];
  if (status === 'ungraded') return step(trouble?.path ? m.handInAgain : m.waitForStaff);
  if (status === 'missing' && !file && unusedFiles.length > 0)
    return step(m.rename(`${exercise.file}.ts`, unusedFiles.join(', ')), `check ${id}`);
  if (status === 'missing') return step(m.start, `check ${id}`);
  const blamed = blamedImport(diagnosis);
  if (blamed) return step(m.mendFirst(blamed), `check ${blamed}`);
  return visible && visible.passed === visible.total
    ? step(m.tryOddInputs, `try ${id}`)
    : step(m.mendAndCheck, `check ${id}`);
}
