import type { Exercise } from '../course/exercise.ts';
import type { Plot, Sources } from '../judge/result.ts';
import type { Language } from '../text/language.ts';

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
  | { kind: 'facts'; heading?: string; facts: Fact[] }
  | { kind: 'code'; file: string; lines: { number: number; text: string; isMarked: boolean }[] }
  | { kind: 'plot'; plot: Plot };

/** What it takes to word one exercise's result. */
export interface Setting {
  exercise: Pick<Exercise, 'id' | 'signature' | 'mistakes' | 'limits'>;
  memoryMB: number;
  sources: Sources;
  language: Language;
}
