// What the systems' sheets have in common.
import { fold } from '../../base/names.ts';
import { headingKey, type Table } from '../sheets/table.ts';
import type { WantedColumn } from './lms.ts';

/** `namesOf` gives the parts of a heading that it may be called by, such as its title and its number. */
export function chooseColumn(
  table: Table,
  candidates: number[],
  { named, likely, unlikely = [] }: WantedColumn,
  namesOf: (heading: string) => string[] = () => [],
): number {
  function calledBy(name: string): number[] {
    return candidates.filter((column) => {
      const heading = fold(table.header.at(column));
      return [heading, ...namesOf(heading)].some((each) => each !== '' && headingKey(each) === headingKey(name));
    });
  }
  const isOthers = candidates.length === 1 && unlikely.flatMap(calledBy).length > 0;
  const choices = named ? [calledBy(named)] : [...likely.map(calledBy), isOthers ? [] : candidates];
  const [only] = choices.find(({ length }) => length === 1) ?? [];
  if (only !== undefined) return only;
  throw table.reject(undefined, (m) => m.whichColumn(candidates.map(table.header.at)));
}

/** Our part of a comment is marked at both ends, so that the next upload replaces it and keeps what staff wrote. */
const OURS = /\[hanamaru\].*?\[\/hanamaru\]/gs;

/** A comment cell with our feedback, on one line, after whatever else it held. */
export function withFeedback(cell: string, feedback: string): string {
  const byStaff = cell.replace(OURS, '').trim();
  return `${byStaff}${byStaff && '\n'}[hanamaru] ${feedback} [/hanamaru]`;
}

/** For a system that shows a comment as HTML. */
export const asHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
