// A repair as a hint shows it: first the part of the line, and then what it becomes.
import type { Line } from '../diagnose/remark.ts';
import type { Listing } from './code/listing.ts';
import { edited } from './code/splice.ts';
import type { Edit } from './edits/editor.ts';

export interface Mend {
  at: Line;
  part: string;
  /** The lines that change, without their types. */
  before: string[];
  after: string[];
  /** As JavaScript, by path, where the repair makes every visible case pass. */
  cured?: Record<string, string>;
}

/** The lines are those of the first edit alone, as one slip is enough to think about. */
export function mendOf(repair: Edit[], listing: Listing, cures: boolean): Mend | undefined {
  const [edit] = repair;
  if (!edit) return undefined;
  const file = listing.fileOf(edit.node);
  const linesOf = (code: string): string[] =>
    code
      .split('\n')
      .map((line) => line.trim().replace(/;;$/, ';'))
      .filter(Boolean);
  const [before, after] = [linesOf(file.code), linesOf(edited(file, edit.splices))];
  while (before.length > 0 && before[0] === after[0]) for (const lines of [before, after]) lines.shift();
  while (before.length > 0 && before.at(-1) === after.at(-1)) for (const lines of [before, after]) lines.pop();
  const splices = repair.flatMap((each) => each.splices);
  const cured = Object.fromEntries(listing.files.map((each) => [each.path, edited(each, splices)]));
  return {
    cured: cures ? cured : undefined,
    at: listing.lineOf(edit.node),
    part: listing.quote(edit.node),
    before,
    after,
  };
}
