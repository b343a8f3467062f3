import { bareNumeral, takeApart, tokensOf, wholeNumberOf } from './tokens.ts';
import { allowedError, type GapTest, MOST_ERROR_IN_A_COUNT, type Tolerance } from './tolerance.ts';

/** A side is absent where its text has already ended. */
export interface PrintedDifference {
  kind: 'token';
  /** The line of the student's output. */
  line: number;
  expected?: string;
  got?: string;
  /** Set when it is a number in the token that is too far off. */
  allowed?: number;
}

/** The first token at which `got` is not an acceptable `expected`, if there is one. */
export function comparePrinted(
  expected: string,
  got: string,
  tolerance: Tolerance,
  accepts: GapTest,
): PrintedDifference | undefined {
  const printed = tokensOf(got);
  let line = 1;
  for (const due of tokensOf(expected)) {
    const given = printed.next().value;
    if (!given) return { kind: 'token', line, expected: due.text };
    line = given.line;
    if (due.text.toLowerCase() === given.text.toLowerCase()) continue;

    const difference: PrintedDifference = { kind: 'token', line, expected: due.text, got: given.text };
    const pairs = pairNumerals(due.text, given.text);
    if (!pairs) return difference;
    for (const [dueNumeral, givenNumeral] of pairs) {
      const distance = distanceBetween(dueNumeral, givenNumeral, tolerance);
      if (!distance || !accepts(distance.gap, distance.allowed)) return { ...difference, allowed: distance?.allowed };
    }
  }
  const extra = printed.next().value;
  return extra && { kind: 'token', line: extra.line, got: extra.text };
}

/** The numerals of two tokens side by side. Undefined if the tokens differ in anything else. */
function pairNumerals(due: string, given: string): [string, string][] | undefined {
  const bareDue = bareNumeral(due);
  const bareGiven = bareNumeral(given);
  if (bareDue !== undefined && bareGiven !== undefined) return [[bareDue, bareGiven]];
  const ours = takeApart(due);
  const theirs = takeApart(given);
  const isSameFrame = ours.frame.toLowerCase() === theirs.frame.toLowerCase();
  if (!isSameFrame || ours.numerals.length !== theirs.numerals.length) return undefined;
  return ours.numerals.map((numeral, index) => [numeral, theirs.numerals[index] as string]);
}

/** Undefined when a numeral is too large to be worked with. */
function distanceBetween(
  due: string,
  given: string,
  tolerance: Tolerance,
): { gap: number; allowed: number } | undefined {
  const expected = Number(due);
  const allowed = Number.isFinite(expected) ? allowedError(expected, tolerance) : 0;

  // Text can hold more digits than a number can. With an exponent, the reference has already dropped them.
  const hasLongDigits = Math.abs(expected) > Number.MAX_SAFE_INTEGER && !/e/i.test(due);
  const [dueWhole, givenWhole] = hasLongDigits ? [due, given].map(wholeNumberOf) : [];
  if (dueWhole !== undefined && givenWhole !== undefined)
    return {
      gap: Math.abs(Number(givenWhole - dueWhole)),
      allowed: tolerance.isCount ? MOST_ERROR_IN_A_COUNT : allowed,
    };

  const gap = Math.abs(Number(given) - expected);
  return Number.isFinite(gap) ? { gap, allowed } : undefined;
}
