import type picocolors from 'picocolors';
import type { Language } from '../../base/language.ts';
import type { Status } from '../../judge/verdict.ts';
import { paragraphs, printable, wrap } from './layout.ts';

const BAR_CELLS = 20;

/** Where terminal text is going. Renderers give lines; only `cli/` prints them. */
export interface Screen {
  width: number;
  colours: ReturnType<typeof picocolors.createColors>;
  language: Language;
  /** A path as the person would type it. */
  shown(path: string): string;
}

export const narrower = (screen: Screen, by = 2): Screen => ({ ...screen, width: screen.width - by });

/** One cell that tells the status with or without colour. */
export function statusMark(status: Status, { colours }: Screen): string {
  const marks: Record<Status, string> = {
    passed: colours.green('✓'),
    failed: colours.red('✗'),
    error: colours.red('!'),
    timeout: colours.yellow('T'),
    missing: colours.dim('-'),
    ungraded: colours.magenta('?'),
  };
  return marks[status];
}

/** Text that may hold anyone's words, as lines that fit the screen. */
export const sentence = (text: string, { width }: Screen): string[] => wrap(printable(text), width);

/** A paragraph for each text that applies. */
export const sentences = (texts: (string | false | undefined)[], screen: Screen): string[] =>
  paragraphs(...texts.map((text) => (text ? sentence(text, screen) : [])));

export function renderBar(done: number, total: number, { colours }: Pick<Screen, 'colours'>): string {
  const filled = Math.floor((BAR_CELLS * done) / total);
  return `[${colours.green('#'.repeat(filled))}${colours.dim('.'.repeat(BAR_CELLS - filled))}]`;
}
