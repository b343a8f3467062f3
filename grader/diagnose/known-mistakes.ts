import { type Answer, compareAnswers } from '../compare/answers.ts';
import type { Tolerance } from '../compare/tolerance.ts';
import { leavesOf } from '../values/paths.ts';
import { type Fingerprint, loosened, type Trial } from './evidence.ts';

/** The id of the known mistake that gives the student's answers on every case. */
export function findKnownMistake(trials: Trial[], fingerprints: Fingerprint[]): string | undefined {
  const plain = fingerprints.filter(({ noisy }) => !noisy);
  const match =
    plain.find((fingerprint) => givesSameAnswers(trials, fingerprint, (tolerance) => tolerance)) ??
    plain.find((fingerprint) => givesSameAnswers(trials, fingerprint, loosened)) ??
    fingerprints.find((fingerprint) => fingerprint.noisy && goesWrongAlike(trials, fingerprint));
  return match?.id;
}

const isRight = ({ expected, tolerance }: Trial, answer: Answer): boolean =>
  !compareAnswers(expected, answer, tolerance);

/** Each trial with the mistake's answer. Whether a student also forgot to throw says nothing about a formula. */
function pairUp(trials: Trial[], { answers }: Fingerprint): [Trial, Answer][] {
  return trials
    .map((trial, index): [Trial, Answer] => [trial, answers[index] as Answer])
    .filter(([trial, answer]) => trial.expected.kind !== 'threw' || answer.kind !== 'threw');
}

function givesSameAnswers(
  trials: Trial[],
  fingerprint: Fingerprint,
  adjust: (tolerance: Tolerance) => Tolerance,
): boolean {
  const pairs = pairUp(trials, fingerprint);
  return (
    pairs.every(
      ([{ got, tolerance }, answer]) => !compareAnswers(answer, got, adjust(tolerance)) || bothBlewUp(answer, got),
    ) &&
    pairs.some(([trial, answer]) => !trial.passed && !isRight(trial, answer)) &&
    // Any typo throws on every case.
    pairs.some(([, answer]) => answer.kind !== 'threw')
  );
}

/** Whether an overflow ends as NaN or as an infinity depends on the order of the arithmetic. */
function bothBlewUp(answer: Answer, got: Answer): boolean {
  if (answer.kind !== 'returned' || got.kind !== 'returned') return false;
  const [ours, theirs] = [answer, got].map(({ value }) => leavesOf(value).map((leaf) => JSON.stringify(leaf.value)));
  const blewUp = (leaves: string[] = []): boolean =>
    leaves.length > 0 && leaves.every((leaf) => /NaN|Infinity/.test(leaf));
  return ours?.length === theirs?.length && blewUp(ours) && blewUp(theirs);
}

/** Right wherever the noisy method is right, and wrong, from the same place on, on most cases where it is wrong. */
function goesWrongAlike(trials: Trial[], fingerprint: Fingerprint): boolean {
  const pairs = pairUp(trials, fingerprint);
  const easy = pairs.filter(([trial, answer]) => isRight(trial, answer));
  const hard = pairs.filter(([trial, answer]) => !isRight(trial, answer));
  const whereWrong = ({ expected, tolerance }: Trial, answer: Answer): string | undefined => {
    const difference = compareAnswers(expected, answer, tolerance);
    return difference && ('path' in difference ? String(difference.path[0]) : '');
  };
  const alike = hard.filter(
    ([trial, answer]) =>
      !trial.passed && (isDeliberateThrow(trial) || whereWrong(trial, trial.got) === whereWrong(trial, answer)),
  );
  // Noise can land on the right answer by luck, so one easy case in ten may differ.
  const easyPassed = easy.filter(([trial]) => trial.passed).length;
  return easy.length > 0 && easyPassed >= 0.9 * easy.length && alike.length > hard.length / 2;
}

/** A noisy divisor can come out as 0, which careful code answers with an error of its own. */
function isDeliberateThrow({ got }: Trial): boolean {
  return 'message' in got && !/^(Type|Range|Reference|Syntax)Error/.test(String(got.message));
}
