// Text in columns. Widths are what a terminal shows: two cells for a wide character, none for a colour code.
import { eastAsianWidth } from 'get-east-asian-width';

const ESC = '\u001B';
const COLOUR = `${ESC}\\[[\\d;]*m`;
const COLOURS = new RegExp(COLOUR, 'g');
const WIDE = '\\u2E80-\\uD7FF\\uFF00-\\uFF60';
/** Japanese may break between any two characters, but not after an opening mark or before a closing one. */
const OPENING = '[「『（【]';
const CLOSING = '[、。，．」』）】！？ー・：ぁぃぅぇぉっゃゅょァィゥェォッャュョ]';
const UNBREAKABLE = new RegExp(
  ` +|(?:${COLOUR}|${OPENING})*(?:[${WIDE}]|[^ ${WIDE}]+)(?:${CLOSING}|${ESC}\\[(?:22|39)m)*`,
  'gu',
);

/** Shows control characters as escapes, so that nobody's text can move the cursor, recolour or reorder the screen. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replaceAll('\t', '  ')
    .replace(
      /(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
      (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** The same, for text that must stay on one line, such as a name. */
export const printableLine = (text: string): string => printable(text).replaceAll('\n', '\\n');

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(COLOURS, '').replace(/\p{M}/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) as number);
  return width;
}

const gap = (text: string, width: number): string => ' '.repeat(Math.max(0, width - widthOf(text)));
export const padEnd = (text: string, width: number): string => text + gap(text, width);
export const padStart = (text: string, width: number): string => gap(text, width) + text;

/** Plain text, ending in … if it is wider than `width`. */
export function truncate(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${breakAnywhere(text, width - 1)[0]}…`;
}

function breakAnywhere(text: string, width: number): string[] {
  const lines = [''];
  for (const piece of text.match(new RegExp(`${COLOUR}|[^]`, 'gu')) ?? []) {
    if (widthOf(lines.at(-1) + piece) > width) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines;
}

export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return paragraph;
    const lines = [''];
    for (const piece of (paragraph.match(UNBREAKABLE) ?? []).flatMap((unit) =>
      widthOf(unit) > width ? breakAnywhere(unit, width) : unit,
    )) {
      const fits = widthOf(lines.at(-1) + piece) <= width;
      if (!fits && piece.trim() !== '') lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

export const indent = (lines: string[], by = 2): string[] => lines.map((line) => (line ? ' '.repeat(by) + line : line));

/** Puts `first` before the first line, and lines the rest up under it. */
export function hang(first: string, text: string, width: number): string[] {
  const margin = widthOf(first);
  return wrap(text, Math.max(10, width - margin)).map((line, index) =>
    (index === 0 ? first + line : ' '.repeat(margin) + line).trimEnd(),
  );
}

/** Two columns, the second wrapped. */
export function definitions(rows: [term: string, text: string][], width: number): string[] {
  const termWidth = Math.max(...rows.map(([term]) => widthOf(term))) + 2;
  return rows.flatMap(([term, text]) => hang(padEnd(term, termWidth), text, width));
}

/** Groups of lines with a blank line between them. */
export const paragraphs = (...groups: string[][]): string[] =>
  groups.filter((group) => group.length > 0).flatMap((group, index) => (index === 0 ? group : ['', ...group]));
