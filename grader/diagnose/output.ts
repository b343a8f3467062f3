// Causes that show in the text of a program's output.
import { comparePrinted } from '../compare/printed.ts';
import { tokensOf } from '../compare/tokens.ts';
import type { Cause, Trial } from './evidence.ts';
import { isWrong, type Sample } from './parts.ts';

export interface Printout {
  trial: Trial;
  expected: string;
  got: string;
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

/** Whether all of `few` stand in `many`, in order. */
function isAmong(few: string[], many: string[], match: (few: string, many: string) => boolean): boolean {
  let found = 0;
  for (const line of many) if (found < few.length && match(few[found] as string, line)) found++;
  return found === few.length;
}

/** The printed numbers as a list, so that they can be examined like a function's answer. */
export function numbersPrinted({ trial, expected, got }: Printout): Sample {
  const numbers = (text: string): number[] =>
    [...tokensOf(text)].flatMap(
      (token) => token.number ?? (/^-?(NaN|Infinity)$/.test(token.text) ? Number(token.text) : []),
    );
  return { trial, expected: numbers(expected), got: numbers(got) };
}

export function findOutputCause(printouts: Printout[]): Cause | undefined {
  const all = (holds: (printout: Printout) => boolean): boolean =>
    printouts.every((each) => each.trial.passed || holds(each));
  const matches = ({ trial }: Printout, expected: string, got: string): boolean =>
    !comparePrinted(expected, got, trial.tolerance);

  if (printouts.every(({ got }) => got.trim() === '')) return { id: 'nothing-printed' };
  if (all(({ expected, got }) => got.includes('${') && !expected.includes('${'))) return { id: 'unfilled-template' };
  if (all((p) => isAmong(linesOf(p.expected), linesOf(p.got), (due, line) => matches(p, due, line))))
    return { id: 'extra-output' };
  if (all((p) => isAmong(linesOf(p.got), linesOf(p.expected), (line, due) => matches(p, due, line))))
    return { id: 'missing-output' };
  if (all(({ got }) => /\bNaN\b/.test(got))) return { id: 'not-a-number', field: '' };
  const hasRightNumbers = (printout: Printout): boolean =>
    /\d/.test(printout.expected) && !isWrong(numbersPrinted(printout));
  return all(hasRightNumbers) ? { id: 'different-words' } : undefined;
}
