import type { Answer } from '../compare/answers.ts';
import type { Tolerance } from '../compare/tolerance.ts';
import type { Exercise } from '../course/exercise.ts';
import type { Fingerprint } from '../diagnose/evidence.ts';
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

export function jobFor({ signature, limits }: Exercise, bundle: Bundle): Job {
  return { bundle, exportName: signature?.name, limits };
}
