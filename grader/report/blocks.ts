import type { Language } from '../base/language.ts';
import type { Exercise } from '../course/exercise.ts';
import type { Contract } from '../course/kinds/kind.ts';
import type { Plot, Sources } from '../judge/verdict.ts';

export interface Fact {
  label: string;
  /** May hold several lines. */
  text: string;
  tone?: 'right' | 'wrong';
}

/**
 * Feedback, worded but not yet drawn: terminals and pages render the same blocks.
 * Only `markdown` is the author's. All other text may hold anything that a student wrote, and must stay text.
 */
export type Block =
  | { kind: 'cause'; text: string }
  | { kind: 'known-mistake'; markdown: string }
  | { kind: 'note'; text: string }
  | { kind: 'next-step'; text: string; command?: string }
  | { kind: 'facts'; heading?: string; facts: Fact[] }
  | { kind: 'code'; file: string; lines: { number: number; text: string; isMarked: boolean }[] }
  | { kind: 'table'; heading: string; columns: string[]; rows: string[][] }
  | { kind: 'plot'; plot: Plot };

/** What it takes to word one exercise's result. */
export interface Setting {
  exercise: Pick<Exercise, 'id' | 'file' | 'mistakes' | 'limits'> & { contract: Pick<Contract, 'entry'> };
  sources: Sources;
  language: Language;
  /** A student's own check, which gives no score. */
  isPractice?: boolean;
}
