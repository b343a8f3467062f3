// What a diagnosis is made from: the student's answers to the visible cases, seen in the ways that causes need.
import type { Outcome } from '../sandbox/outcome.ts';
import { type Case, isDiagnosable, type Suite } from '../suite/suite.ts';
import { type Answer, contentOf, type Returned } from '../values/answer.ts';
import { isMeasurable, meets } from '../values/compare.ts';
import { numeralsIn, type Token, tokensOf } from '../values/tokens.ts';
import { fromNumber, type Value } from '../values/value.ts';
import { type Field, splitIntoFields } from './fields.ts';
import { type Comparison, isWrong } from './likeness.ts';

/** What is known of the code itself. */
export interface CodeFacts {
  /** How loading the file failed, or else how its easiest failing case ended. */
  ending?: Outcome;
  lineOf?(name: string): number | undefined;
  /** Each failing case passes when it is the first call. */
  passesAlone?: boolean;
}

export interface Clues extends CodeFacts {
  suite: Suite;
  /** Every diagnosable case. Empty unless the code ran to its end on all of them. */
  answers: Marked[];
  /** Those that are not meant to throw. The views below are of these, and are empty if the code threw on any. */
  ordinary: Marked[];
  returned: Comparison<Value>[];
  printed: Comparison<string>[];
  /** The returned values, or the printed numbers as a list. */
  values: Comparison<Value>[];
  /** Whether those are the answers' measures, and not the answers. */
  areMeasures: boolean;
  /** The fields of `values`. */
  fields: Field[];
  wrongFields: Field[];
}

export interface Marked extends Comparison<Answer> {
  passed: boolean;
  isExample: boolean;
}

/** `given` are the answers to the diagnosable visible cases, or none. */
export function gatherClues(suite: Suite, given: Answer[], code: CodeFacts = {}): Clues {
  const examples = new Set(suite.visible.slice(0, suite.exercise.examples.length));
  const cases = suite.visible.filter(isDiagnosable);
  const answers = given.map((got, index): Marked => {
    const asked = cases[index] as Case;
    return { asked, expected: asked.expected, got, passed: meets(asked, got), isExample: examples.has(asked) };
  });
  const ordinary = answers.filter(({ expected }) => expected.kind !== 'threw');
  const explicable = ordinary.some(({ got }) => got.kind === 'threw' || got.kind === 'broke') ? [] : ordinary;
  // An answer that has no measure is of the wrong form, which shows beside the right answer itself.
  const hasUnmeasured = explicable.some(({ got }) => got.kind === 'returned' && !isMeasurable(got));
  const valueIn = (answer: Returned): Value => (hasUnmeasured ? contentOf(answer) : answer.value);

  const returned = explicable.flatMap(({ asked, expected, got }) =>
    expected.kind === 'returned' && got.kind === 'returned'
      ? { asked, expected: valueIn(expected), got: valueIn(got) }
      : [],
  );
  const printed = explicable.flatMap(({ asked, expected, got }) =>
    expected.kind === 'printed' && got.kind === 'printed' ? { asked, expected: expected.text, got: got.text } : [],
  );
  const values = [...returned, ...printed.map(numbersPrinted)];
  const fields = splitIntoFields(values);
  const wrongFields = fields.filter(({ comparisons }) => comparisons.some(isWrong));
  const areMeasures = suite.exercise.contract.measure !== undefined && returned.length > 0 && !hasUnmeasured;
  return { ...code, suite, areMeasures, answers, ordinary, returned, printed, values, fields, wrongFields };
}

function numbersPrinted({ asked, expected, got }: Comparison<string>): Comparison<Value> {
  const numeralsOf = ({ text }: Token): string[] => (/^-?(NaN|Infinity)$/.test(text) ? [text] : numeralsIn(text));
  const numbersOf = (output: string): Value[] => [...tokensOf(output)].flatMap(numeralsOf).map(Number).map(fromNumber);
  return { asked, expected: numbersOf(expected), got: numbersOf(got) };
}
