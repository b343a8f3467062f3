// What `verify` gives. It holds codes and numbers; only a broken file comes with its own words.

import type { Catalogue, Language } from '../../base/language.ts';
import type { ImageFault } from '../../course/markup/images.ts';
import type { Line } from '../../diagnose/remark.ts';
import type { Status } from '../../judge/verdict.ts';
import type { Tolerance } from '../../values/tolerance.ts';

/** `seed` is set for a flaw that shows only on one of the other seeds. `name` is a method's, a mistake's, an exercise's or a function's. */
export type Finding = { seed?: number } & (
  | { kind: 'broken' | 'broken-on-other-seed'; text: Catalogue<string> }
  | { kind: 'reference-fails'; status: Status }
  | { kind: 'reference-varies' | 'generator-varies' | 'constant-passes' | 'no-hidden-cases' | 'hidden-are-visible' }
  | { kind: 'starter-scores'; language: Language; score: number }
  | { kind: 'method-fails'; name: string; input: string; expected: string; got: string }
  | { kind: 'mistake-passes' | 'mistake-without-solver' | 'free-exercise' | 'reference-breaks-rule'; name: string }
  | { kind: 'misdiagnosed'; name: string; diagnosis?: string }
  | { kind: 'too-tight' | 'too-loose'; name: string; margin: number; needed: number }
  | { kind: 'untranslated'; language: Language; paths: string[] }
  | { kind: 'bad-maths'; path: string; tex: string; reason: string }
  | { kind: 'bad-image'; path: string; image: string; fault: ImageFault }
);

/** A solver's error, as a multiple of the tolerance. Infinite for an answer that no tolerance would let pass. */
export interface Margin {
  name: string;
  error: number;
}

export interface Margins {
  /** The worst error of any sound method. */
  sound?: Margin;
  /** The error by which the nearest mistake is caught. */
  mistake?: Margin;
  /** Whether the rule for rounded output applies. */
  isRounded: boolean;
  /** Whether that for random answers does. */
  isRandom?: boolean;
}

/** A small change to the reference that passes every case, and an input on which it answers otherwise. */
export interface BlindSpot {
  at: Line;
  before: string[];
  after: string[];
  input: string;
}

export interface Soundness {
  id: string;
  findings: Finding[];
  /** Absent when the exercise is broken. */
  counts?: { visible: number; hidden: number; methods: number; mistakes: number };
  margins?: Margins;
  /** Advice: they do not make the exercise unsound. */
  blindSpots?: BlindSpot[];
  /** Set when the margins are too small: a tolerance with which the exercise is sound, or null if none was found. */
  suggestion?: Tolerance | null;
}

export interface Verification {
  otherSeeds: number;
  /** About `course.yaml`. */
  findings: Finding[];
  exercises: Soundness[];
}
