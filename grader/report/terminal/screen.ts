import type picocolors from 'picocolors';
import type { Status } from '../../judge/result.ts';
import type { Language } from '../../text/language.ts';

/** Where terminal text is going. Renderers give lines; only `cli/` prints them. */
export interface Screen {
  width: number;
  colours: ReturnType<typeof picocolors.createColors>;
  language: Language;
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
