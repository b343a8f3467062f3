// How far the tolerance lies from the sound methods on one side, and from the mistakes on the other.
import { greatest, least, max } from 'd3-array';
import type { Case } from '../../suite/suite.ts';
import type { Answer } from '../../values/answer.ts';
import { errorOf } from '../../values/compare.ts';
import { numeralsIn } from '../../values/tokens.ts';
import type { Tolerance } from '../../values/tolerance.ts';
import type { Finding, Margin, Margins } from './findings.ts';

/** What one of the key's solvers answered on the cases of one seed. */
export interface AnswerSet {
  name: string;
  cases: Case[];
  answers: Answer[];
}

export interface KeyAnswers {
  methods: AnswerSet[];
  mistakes: AnswerSet[];
  /** Whether the sound answers depend on `Math.random`. */
  isRandom?: boolean;
}

type Shortfall = Finding & { margin: number };

const USUAL_RULE = { sound: 0.1, mistake: 10 };
/** Rounding alone takes up half of the last digit, and a mistake may show by just one. */
const ROUNDED_RULE = { sound: 1, mistake: 1.5 };
/** The worst of hundreds of estimates is some three standard deviations out, so this leaves six. */
const RANDOM_RULE = { sound: 0.5, mistake: 2 };
/** A suggestion should not need changing again with the next method or mistake. */
const ROOM_TO_SPARE = 10;

/** One unit of the last decimal that a program's reference ever prints, such as 0.001. */
function lastPrintedDigit(cases: Case[]): number | undefined {
  const numerals = cases.flatMap(({ expected }) => (expected.kind === 'printed' ? numeralsIn(expected.text) : []));
  const decimals = max(numerals, (numeral) => /\.(\d+)$/.exec(numeral)?.[1]?.length ?? 0);
  return decimals === undefined ? undefined : Number(`1e-${decimals}`);
}

/** The margins if the exercise's tolerance were `tried` in place of `current`. A case's own tolerance stays. */
function marginsAt(solved: KeyAnswers, current: Tolerance, tried: Tolerance, digit: number | undefined): Margins {
  function retried(asked: Case): Case {
    if (tried === current) return asked;
    const { abs, rel } = asked.tolerance;
    const tolerance = { abs: abs === current.abs ? tried.abs : abs, rel: rel === current.rel ? tried.rel : rel };
    return { ...asked, tolerance };
  }
  function worstOf({ name, cases, answers }: AnswerSet): Margin {
    return { name, error: max(cases, (asked, index) => errorOf(retried(asked), answers[index] as Answer)) ?? 0 };
  }
  return {
    sound: greatest(solved.methods.map(worstOf), ({ error }) => error),
    mistake: least(solved.mistakes.map(worstOf), ({ error }) => error),
    isRounded: digit !== undefined && tried.abs >= digit / 2 && tried.abs < digit,
    isRandom: solved.isRandom,
  };
}

/** `room` asks for that many times more margin than the usual rule does. */
function shortfalls({ sound, mistake, isRounded, isRandom }: Margins, room = 1): Shortfall[] {
  const usual = { sound: USUAL_RULE.sound / room, mistake: USUAL_RULE.mistake * room };
  const rule = isRandom ? RANDOM_RULE : isRounded ? ROUNDED_RULE : usual;
  const findings: Shortfall[] = [];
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
  const factors = Array.from({ length: 12 }, (_, index) => [10 ** (index + 1), 10 ** -(index + 1)]).flat();
  return [
    ...(digit !== undefined && digit > 1e-10 ? [{ abs: times(digit, 0.51), rel: 0 }] : []),
    ...[1, ...factors, 3, 1 / 3, 30, 1 / 30].map((factor) => ({
      abs: times(base.abs, factor),
      rel: times(base.rel, factor),
    })),
  ];
}

/** Where the margins are too small, `alternatives` are the tolerances that would have them, the best first. */
export function checkMargins(
  solved: KeyAnswers,
  cases: Case[],
  tolerance: Tolerance,
): { margins: Margins; findings: Finding[]; alternatives?: Tolerance[] } {
  const digit = lastPrintedDigit(cases);
  const margins = marginsAt(solved, tolerance, tolerance, digit);
  const tooSmall = shortfalls(margins);
  if (tooSmall.length === 0) return { margins, findings: [] };

  const tried = candidates(tolerance, digit).map((each) => ({
    each,
    margins: marginsAt(solved, tolerance, each, digit),
  }));
  const withRoom = (room: number): Tolerance[] =>
    tried.flatMap(({ each, margins }) => (shortfalls(margins, room).length === 0 ? each : []));
  // A solver on the wrong side of the tolerance has a finding of its own.
  const isOnRightSide = ({ kind, margin }: Shortfall): boolean => (kind === 'too-tight' ? margin <= 1 : margin > 1);
  const alternatives = new Set([...withRoom(ROOM_TO_SPARE).slice(0, 1), ...withRoom(1)]);
  return { margins, findings: tooSmall.filter(isOnRightSide), alternatives: [...alternatives] };
}
