import { type Token, tokensOf } from './tokens.ts';
import { allowedError, isClose, type Tolerance } from './tolerance.ts';

/** A side is absent where its text has already ended. */
export interface PrintedDifference {
  kind: 'token';
  /** The line of the student's output. */
  line: number;
  expected?: string;
  got?: string;
  /** Set when both tokens are numbers. */
  allowed?: number;
}

/** The first token at which `got` is not an acceptable `expected`, if there is one. */
export function comparePrinted(expected: string, got: string, tolerance: Tolerance): PrintedDifference | undefined {
  const printed = tokensOf(got);
  let line = 1;
  for (const due of tokensOf(expected)) {
    const token = printed.next().value;
    if (!token) return { kind: 'token', line, expected: due.text };
    line = token.line;
    if (tokensMatch(due, token, tolerance)) continue;
    const allowed =
      due.number === undefined || token.number === undefined ? undefined : allowedError(due.number, tolerance);
    return { kind: 'token', line, expected: due.text, got: token.text, allowed };
  }
  const extra = printed.next().value;
  return extra && { kind: 'token', line: extra.line, got: extra.text };
}

function tokensMatch(expected: Token, got: Token, tolerance: Tolerance): boolean {
  if (expected.number !== undefined && got.number !== undefined) return isClose(expected.number, got.number, tolerance);
  return expected.text.toLowerCase() === got.text.toLowerCase();
}
