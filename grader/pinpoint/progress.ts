// How much of an answer is right, so that mending one slip of two can be seen to help.
import { isWrong } from '../diagnose/likeness.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Case } from '../suite/suite.ts';
import { meets, numbersIn } from '../values/compare.ts';
import { isFields, type Value } from '../values/value.ts';

const MAX_PARTS = 12;
const NEARLY = 1e-3;

/** An answer's fields, items or lines, by name. */
function partsOf(outcome: Outcome): Map<string, Value> {
  const value =
    outcome.kind === 'printed' ? outcome.text.trim().split('\n') : outcome.kind === 'returned' ? outcome.value : null;
  return new Map(Array.isArray(value) || isFields(value) ? Object.entries(value).slice(0, MAX_PARTS) : []);
}

/** The parts that are right, with what is due in each. The whole answer goes by the empty name, and `~` is for coming close to it. */
export function rightParts(asked: Case, outcome: Outcome): Map<string, string> {
  const given = partsOf(outcome);
  const isWhole = meets(asked, outcome);
  const isRight = (due: Value, got: Value | undefined): boolean => {
    if (got === undefined || outcome.kind !== 'printed')
      return got !== undefined && !isWrong({ asked, expected: due, got });
    return meets(
      { ...asked, expected: { kind: 'printed', text: String(due) } },
      { kind: 'printed', text: String(got) },
    );
  };
  const parts = [...partsOf(asked.expected)].filter(([name, due]) => isWhole || isRight(due, given.get(name)));
  const isNear = isWhole || isNearlyRight(asked, outcome);
  const wholes = [...(isWhole ? [''] : []), ...(isNear ? ['~'] : [])].map((name) => [name, asked.expected] as const);
  return new Map([...parts, ...wholes].map(([name, due]) => [name, JSON.stringify(due)]));
}

export interface Progress {
  /** What is due in each part that has become right. */
  gained: string[];
  lost: number;
}

export function progressOn(asked: Case, before: Outcome, after: Outcome): Progress {
  const [was, is] = [rightParts(asked, before), rightParts(asked, after)];
  return {
    gained: [...is].flatMap(([name, due]) => (was.has(name) ? [] : due)),
    lost: [...was.keys()].filter((name) => !is.has(name)).length,
  };
}

export function isNearlyRight(asked: Case, outcome: Outcome): boolean {
  if (outcome.kind !== 'returned') return false;
  const [due, given] = [numbersIn(asked.expected), numbersIn(outcome)];
  const size = Math.max(...due.map(Math.abs));
  const gaps = due.map((number, index) => Math.abs(number - (given[index] ?? Number.NaN)));
  return (
    due.length === given.length &&
    !asked.tolerance.isCount &&
    gaps.some((gap) => gap > 0) &&
    gaps.every((gap) => gap <= NEARLY * Math.max(size, NEARLY))
  );
}
