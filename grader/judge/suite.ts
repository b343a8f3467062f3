import { type Answer, compareAnswers } from '../compare/answers.ts';
import type { Tolerance } from '../compare/tolerance.ts';
import type { Exercise } from '../course/exercise.ts';
import type { Fingerprint, Trial } from '../diagnose/evidence.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Job } from '../sandbox/session.ts';
import type { Text } from '../text/language.ts';
import type { Fields } from '../values/value.ts';

export interface Case {
  name?: Text;
  input: Fields | string;
  tolerance: Tolerance;
  expected: Answer;
}

/** All that it takes to grade one exercise. */
export interface Suite {
  exercise: Exercise;
  /** The spec's examples, then the practice cases. */
  visible: Case[];
  /** Empty for `check`. */
  hidden: Case[];
  /** Their answers are to the diagnosable visible cases. */
  fingerprints: Fingerprint[];
}

const encoded = new WeakMap<object, string>();

/** A case's input as the sealed process gets it. Encoded once for the whole class. */
export function inputJson(asked: Pick<Case, 'input'>): string {
  const json =
    encoded.get(asked) ?? JSON.stringify(typeof asked.input === 'string' ? asked.input : Object.values(asked.input));
  encoded.set(asked, json);
  return json;
}

const MAX_DIAGNOSED_INPUT_LENGTH = 50_000;

/** A huge case shows no mistake that small ones do not, and would have every wrong solver's answer to it stored. */
export const isDiagnosable = (asked: Pick<Case, 'input'>): boolean =>
  inputJson(asked).length <= MAX_DIAGNOSED_INPUT_LENGTH;

/** The evidence for a diagnosis. `answers` are to the diagnosable visible cases. */
export function trialsOf({ exercise, visible }: Suite, answers: Answer[]): Trial[] {
  const examples = exercise.examples.filter(isDiagnosable).length;
  return visible.filter(isDiagnosable).map((asked, index) => {
    const got = answers[index] as Answer;
    return {
      ...asked,
      got,
      passed: !compareAnswers(asked.expected, got, asked.tolerance),
      isExample: index < examples,
    };
  });
}

export function jobFor({ signature, limits }: Exercise, bundle: Bundle): Job {
  return { bundle, exportName: signature?.name, limits };
}
