import picocolors from 'picocolors';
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

/** For text that goes into a file. */
export const plainScreen = (language: Language): Screen => ({
  width: 80,
  colours: picocolors.createColors(false),
  language,
  shown: String,
});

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

/** Text that may hold anyone's words, as lines that fit the screen. An indented line is to be copied, and stays whole. */
export const sentence = (text: string, { width }: Screen): string[] =>
  printable(text)
    .split('\n')
    .flatMap((line) => (line.startsWith('  ') ? line : wrap(line, width)));

/** A paragraph for each text that applies. */
export const sentences = (texts: (string | false | undefined)[], screen: Screen): string[] =>
  paragraphs(...texts.map((text) => (text ? sentence(text, screen) : [])));

export function renderBar(done: number, total: number, { colours }: Pick<Screen, 'colours'>): string {
  const filled = Math.floor((BAR_CELLS * done) / total);
  return `[${colours.green('#'.repeat(filled))}${colours.dim('.'.repeat(BAR_CELLS - filled))}]`;
}
