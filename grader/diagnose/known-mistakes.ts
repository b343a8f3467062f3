// The author's wrong solvers, recognised by their answers.
import type { Fingerprint } from '../suite/suite.ts';
import type { Answer } from '../values/answer.ts';
import { differenceFrom, meets } from '../values/compare.ts';
import { leavesOf } from '../values/paths.ts';
import type { Tolerance } from '../values/tolerance.ts';
import { numberIn } from '../values/value.ts';
import type { Clues, Marked } from './clues.ts';
import { loosened } from './likeness.ts';

/** One case, with the mistake's answer beside the student's. */
type Beside = Marked & { mistaken: Answer };

/** Noise can land on the right answer by luck, so one easy case in ten may differ. */
const EASY_SHARE_PASSED = 0.9;

/** The id of the known mistake that gives the student's answers on every case. */
export function findKnownMistake({ answers, suite: { fingerprints } }: Clues): string | undefined {
  const firstThat = (isNoisy: boolean, matches: (cases: Beside[]) => boolean): string | undefined =>
    fingerprints.find((each) => each.noisy === isNoisy && matches(setBeside(answers, each)))?.id;
  return (
    firstThat(false, (cases) => givesSameAnswers(cases, (tolerance) => tolerance)) ??
    firstThat(false, (cases) => givesSameAnswers(cases, loosened)) ??
    firstThat(true, goesWrongAlike)
  );
}

/** Whether a student also forgot to throw says nothing about a formula, so those cases are left out. */
function setBeside(answers: Marked[], fingerprint: Fingerprint): Beside[] {
  return answers
    .map((marked, index) => ({ mistaken: fingerprint.answers[index] as Answer, ...marked }))
    .filter(({ expected, mistaken }) => expected.kind !== 'threw' || mistaken.kind !== 'threw');
}

const mistakeShows = ({ asked, mistaken }: Beside): boolean => !meets(asked, mistaken);

function givesSameAnswers(cases: Beside[], adjust: (tolerance: Tolerance) => Tolerance): boolean {
  const agree = ({ asked, mistaken, got }: Beside): boolean =>
    meets({ expected: mistaken, tolerance: adjust(asked.tolerance), type: asked.type }, got) ||
    bothBlewUp(mistaken, got);
  // Any typo throws on every case.
  const everAnswers = cases.some(({ mistaken }) => mistaken.kind !== 'threw');
  return everAnswers && cases.every(agree) && cases.some((each) => !each.passed && mistakeShows(each));
}

/** Whether an overflow ends as NaN or as an infinity depends on the order of the arithmetic. */
function bothBlewUp(mistaken: Answer, got: Answer): boolean {
  if (mistaken.kind !== 'returned' || got.kind !== 'returned') return false;
  const ours = leavesOf(mistaken.value);
  const theirs = leavesOf(got.value);
  const blewUp = [...ours, ...theirs].every(({ value }) => !Number.isFinite(numberIn(value) ?? 0));
  return blewUp && ours.length > 0 && ours.length === theirs.length;
}

/** Right wherever the noisy method is right, and wrong, from the same place on, on most cases where it is wrong. */
function goesWrongAlike(cases: Beside[]): boolean {
  const easy = cases.filter((each) => !mistakeShows(each));
  const hard = cases.filter(mistakeShows);
  const easyPassed = easy.filter(({ passed }) => passed);
  const alike = hard.filter((each) => !each.passed && (isDeliberateThrow(each.got) || divergeAtSamePlace(each)));
  return easy.length > 0 && easyPassed.length >= EASY_SHARE_PASSED * easy.length && alike.length > hard.length / 2;
}

function divergeAtSamePlace({ asked, mistaken, got }: Beside): boolean {
  const placeIn = (answer: Answer): string | undefined => {
    const difference = differenceFrom(asked, answer);
    return difference && ('path' in difference ? String(difference.path[0]) : '');
  };
  return placeIn(got) === placeIn(mistaken);
}

/** A noisy divisor can come out as 0, which careful code answers with an error of its own. */
function isDeliberateThrow(got: Answer): boolean {
  return got.kind === 'threw' && !/^(Type|Range|Reference|Syntax)Error/.test(got.message);
}
