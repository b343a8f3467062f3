// How far the tolerance lies from the sound methods on one side, and from the mistakes on the other.
import { type Answer, compareAnswers } from '../../compare/answers.ts';
import { tokensOf } from '../../compare/tokens.ts';
import { allowedError, type Tolerance } from '../../compare/tolerance.ts';
import type { Case } from '../../judge/suite.ts';
import { leavesOf, valueAt } from '../../values/paths.ts';
import type { Evidence, Finding, Margin, Margins } from './findings.ts';

/** What one solver answered on the cases of one seed. */
export interface Sheet {
  name: string;
  cases: Case[];
  answers: Answer[];
}

export interface Sheets {
  methods: Sheet[];
  mistakes: Sheet[];
}

const USUAL_RULE = { sound: 0.1, mistake: 10 };
/** Rounding alone takes up half of the last digit, and a mistake may show by just one. */
const ROUNDED_RULE = { sound: 1, mistake: 1.5 };
const ANY_ERROR: Tolerance = { abs: Number.POSITIVE_INFINITY, rel: 0 };

function numberPairs(expected: Answer, got: Answer): [unknown, unknown][] {
  if (expected.kind === 'returned' && got.kind === 'returned')
    return leavesOf(expected.value).map(({ path, value }) => [value, valueAt(got.value, path)]);
  if (expected.kind !== 'printed' || got.kind !== 'printed') return [];
  const printed = tokensOf(got.text);
  return Array.from(tokensOf(expected.text), ({ number }) => [number, printed.next().value?.number]);
}

function errorOf(expected: Answer, got: Answer, tolerance: Tolerance): number {
  if (compareAnswers(expected, got, ANY_ERROR)) return Number.POSITIVE_INFINITY;
  let worst = 0;
  for (const [due, given] of numberPairs(expected, got))
    if (typeof due === 'number' && typeof given === 'number' && due !== given)
      worst = Math.max(worst, Math.abs(given - due) / allowedError(due, tolerance));
  return worst;
}

/** One unit of the last decimal that a program's reference ever prints, such as 0.001. */
function lastPrintedDigit(cases: Case[]): number | undefined {
  let decimals = -1;
  for (const { expected } of cases)
    for (const { text, number } of tokensOf(expected.kind === 'printed' ? expected.text : ''))
      if (number !== undefined) decimals = Math.max(decimals, /\.(\d+)$/.exec(text)?.[1]?.length ?? 0);
  return decimals < 0 ? undefined : Number(`1e-${decimals}`);
}

/** The margins if the exercise's tolerance were `tried` in place of `current`. A case's own tolerance stays. */
function marginsAt(sheets: Sheets, current: Tolerance, tried: Tolerance, digit: number | undefined): Margins {
  const toleranceOf = ({ tolerance: { abs, rel } }: Case): Tolerance => ({
    abs: abs === current.abs ? tried.abs : abs,
    rel: rel === current.rel ? tried.rel : rel,
  });
  const worstOf = ({ name, cases, answers }: Sheet): Margin => ({
    name,
    error: cases.reduce(
      (worst, asked, index) => Math.max(worst, errorOf(asked.expected, answers[index] as Answer, toleranceOf(asked))),
      0,
    ),
  });
  const ranked = (list: Sheet[]): Margin[] => list.map(worstOf).sort((a, b) => a.error - b.error || 0);
  return {
    sound: ranked(sheets.methods).at(-1),
    mistake: ranked(sheets.mistakes)[0],
    isRounded: digit !== undefined && tried.abs >= digit / 2 && tried.abs < digit,
  };
}

/** `room` asks for that many times more margin than the usual rule does. */
function shortfalls({ sound, mistake, isRounded }: Margins, room = 1): Finding[] {
  const rule = isRounded ? ROUNDED_RULE : { sound: USUAL_RULE.sound / room, mistake: USUAL_RULE.mistake * room };
  const findings: Finding[] = [];
  if (sound && sound.error > rule.sound)
    findings.push({ kind: 'too-tight', name: sound.name, margin: sound.error, needed: rule.sound });
  if (mistake && mistake.error < rule.mistake)
    findings.push({ kind: 'too-loose', name: mistake.name, margin: mistake.error, needed: rule.mistake });
  return findings;
}

/** Just over half of the last printed digit, then the current tolerance times powers of ten, nearest first. */
function candidates(current: Tolerance, digit: number | undefined): Tolerance[] {
  const base = current.abs + current.rel > 0 ? current : { abs: 1e-12, rel: 1e-12 };
  const times = (number: number, factor: number): number => Number((number * factor).toPrecision(3));
  const factors = Array.from({ length: 13 }, (_, power) => [10 ** power, 10 ** -power]).flat();
  return [
    ...(digit !== undefined && digit > 1e-10 ? [{ abs: times(digit, 0.51), rel: 0 }] : []),
    ...factors.map((factor) => ({ abs: times(base.abs, factor), rel: times(base.rel, factor) })),
  ];
}

export function checkMargins(
  sheets: Sheets,
  cases: Case[],
  tolerance: Tolerance,
): Pick<Evidence, 'margins' | 'findings' | 'suggestion'> {
  const digit = lastPrintedDigit(cases);
  const margins = marginsAt(sheets, tolerance, tolerance, digit);
  const findings = shortfalls(margins);
  if (findings.length === 0) return { margins, findings };

  const tried = candidates(tolerance, digit).map((each) => [each, marginsAt(sheets, tolerance, each, digit)] as const);
  const withRoom = (room: number): Tolerance | undefined =>
    tried.find(([, each]) => shortfalls(each, room).length === 0)?.[0];
  return {
    margins,
    // A solver on the wrong side of the tolerance has a finding of its own.
    findings: findings.filter((found) => 'margin' in found && found.margin > 1 === (found.kind === 'too-loose')),
    suggestion: withRoom(10) ?? withRoom(1) ?? null,
  };
}
