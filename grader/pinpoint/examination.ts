// What is examined, and what is found.
import type { Line, Remark, Trace } from '../diagnose/remark.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Suite } from '../suite/suite.ts';
import type { Mend } from './mend.ts';

export interface Examination {
  remarks: Remark[];
  /** The line to look at, where no remark has one. */
  at?: Line;
  trace?: Trace;
  /** The remarks are the whole cause, and a diagnosis from the answers alone would be a guess beside them. */
  isWholeCause?: boolean;
  /** For a hint. It is never stored. */
  mend?: Mend;
}

export interface Subject {
  verdict: Verdict;
  suite: Suite;
  bundle: Bundle;
  runner: Runner;
  /** The paths of imported exercises that pass. */
  soundFiles: string[];
}
