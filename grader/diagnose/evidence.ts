import type { Answer } from '../compare/answers.ts';
import type { Tolerance } from '../compare/tolerance.ts';
import type { Fields } from '../values/value.ts';

/** One visible case, with what the student's code did. */
export interface Trial {
  input: Fields | string;
  isExample: boolean;
  tolerance: Tolerance;
  expected: Answer;
  got: Answer;
  passed: boolean;
}

/** What one form of a known mistake answers on each visible case. */
export interface Fingerprint {
  id: string;
  noisy: boolean;
  answers: Answer[];
}

/** A cause that the grader can find in any course. `field` is the part of the answer concerned; empty for all of it. */
export type Cause =
  | { id: 'imported-exercise-fails'; name: string }
  | { id: 'full-width-character'; name: string }
  | { id: 'export-missing'; line?: number }
  | { id: 'export-misspelt'; name: string; line?: number }
  | { id: 'default-export' | 'export-not-function'; line?: number }
  | { id: 'first-call-only' | 'examples-only' | 'constant-answer' | 'did-not-throw' }
  | {
      id:
        | 'nothing-returned'
        | 'nothing-printed'
        | 'extra-output'
        | 'missing-output'
        | 'different-words'
        | 'unfilled-template';
    }
  | { id: 'items-undefined' | 'string-for-number' | 'not-a-number' | 'wrapped-in-list' | 'list-empty'; field: string }
  | { id: 'wrong-type'; field: string; expected: Kind; got: Kind }
  | { id: 'wrong-keys'; name: string; got: string }
  | { id: 'fields-swapped'; name: string; other: string }
  | { id: 'list-reversed' | 'list-reordered' | 'list-shifted'; field: string }
  | { id: 'list-short' | 'list-long'; field: string; amount: number }
  | { id: 'sign-flipped' | 'absolute-value' | 'squared' | 'square-root' | 'reciprocal'; field: string }
  | { id: 'constant-factor' | 'constant-offset' | 'rounded'; field: string; amount: number }
  | { id: 'count-factor'; field: string; factor: string; name: string };

export type Kind = 'number' | 'string' | 'boolean' | 'list' | 'object' | 'other';

/** An authored diagnosis is a known mistake, whose message is in the spec. */
export type Diagnosis = (Cause & { authored?: undefined }) | { id: string; authored: true };

/** A wrong method can magnify rounding errors that the right one does not, so a likeness is judged more loosely. */
export const loosened = ({ abs, rel }: Tolerance): Tolerance => ({ abs, rel: Math.max(rel, 1e-6) });
