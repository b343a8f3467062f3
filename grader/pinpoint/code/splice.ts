// Changed copies of the code.
import { endOf, type ListedFile, type Listing, type Span, startOf } from './listing.ts';
import { isFunction, isLoop } from './shapes.ts';

/** New text, or a piece of the same file. */
export type Part = string | Span;

/** Puts `parts` in the place of what lies between `start` and `end`. */
export interface Splice {
  file: ListedFile;
  start: number;
  end: number;
  parts: Part[];
}

/** Text that goes in at a position, and moves with what is before it. */
export type Insert = [position: number, text: string];

/** An edit that makes a loop must begin its body with this. */
export const TURN = '$turn();';

/** What makes each turn of a loop and each call use fuel. None needs closing, so no splice can tear one. */
export function fuelGauges({ program }: ListedFile, listing: Listing): Insert[] {
  const inserts = listing.within(program).flatMap((node): Insert[] => {
    if (!isLoop(node) && !isFunction(node)) return [];
    const start = startOf(node.body);
    if (node.body.type === 'BlockStatement') return [[start + 1, TURN]];
    return [[start, isLoop(node) ? 'if($turn());else ' : '$turn()?0:']];
  });
  return inserts.sort(([a], [b]) => a - b);
}

export function spliced(file: ListedFile, splices: Splice[], inserts: Insert[]): string {
  function copy(from: number, to: number): string {
    let text = '';
    let position = from;
    for (const [at, inserted] of inserts) {
      if (at <= from || at > to) continue;
      text += file.code.slice(position, at) + inserted;
      position = at;
    }
    return text + file.code.slice(position, to);
  }

  let text = '';
  let position = 0;
  for (const { start, end, parts } of splices.filter((each) => each.file === file).sort(bySpan)) {
    text += copy(position, start);
    for (const part of parts) text += typeof part === 'string' ? part : copy(startOf(part), endOf(part));
    position = end;
  }
  return text + copy(position, file.code.length);
}

/** As a person would write it, with no fuel. */
export const edited = (file: ListedFile, splices: Splice[]): string => spliced(file, splices, []).replaceAll(TURN, '');

const bySpan = (a: Splice, b: Splice): number => a.start - b.start || a.end - b.end;

export const overlap = (some: Splice[], others: Splice[]): boolean =>
  some.some((a) => others.some((b) => a.file === b.file && a.start < b.end && b.start < a.end));
