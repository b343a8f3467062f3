// A formula as text that a terminal or a comment can hold: x², x̄, Σ, (a + b) / 2.
import type { Token } from 'markdown-it';
import { accented, lowered, raised } from './small-letters.ts';
import { type MathNode, typeset, writtenTex } from './tex.ts';

export type Alignment = 'left' | 'center' | 'right';

/** A matrix, a list of cases, or equations that line up. */
export interface MathGrid {
  rows: string[][];
  /** `before` is what parts the column from the one on its left. */
  columns: { alignment: Alignment; before: string }[];
  open: string;
  close: string;
}

export type Piece = string | MathGrid;

/** Stands for a space that the author asked for, while those around operators are being merged. */
const WIDE_SPACE = '\u2003';
const INVISIBLE = /[\u200B\u2061-\u2064]|\p{Variation_Selector}/gu;
/** Bold and italic alphabets, which few terminal fonts have. */
const STYLED_LETTER = /[\u{1D400}-\u{1D7FF}]/gu;
const FAMILIAR: Record<string, string> = { '∑': 'Σ', '∏': 'Π', '⋅': '·', '∗': '*' };
const LARGE_OPERATOR = /^[Σ∫∬∭∮Π⋃⋂]/;
const SUM_AFTER_FACTOR = /(?<=[\p{L}\p{N})])(?=[Σ∫Π])/gu;
const SUM_OF_A_WORD = /Σ(?=[A-Za-z]{3}|[\u2E80-\uD7FF])/g;
const SPACED_OPERATOR = /^(?![∂∇∞¬∀∃√⊤′])([\p{Sm}\p{M}*:]+|mod)$/u;
const ONE_FACTOR = /^[∂∇d√]?(?:[\d.,]+|\p{L}\p{M}*|[A-Z]+|□)[\p{Lm}\p{No}⁺⁻₊₋′!□]*$/u;

/** Bad TeX is given as it was written. */
export function piecesOf(token: Token): Piece[] {
  const maths = typeset(token);
  return maths instanceof Error ? [writtenTex(token)] : tidied(read(maths));
}

/** A matrix becomes [1, 2; 3, 4]. */
export const onOneLine = (pieces: Piece[]): string =>
  pieces
    .map((piece) => (typeof piece === 'string' ? piece : piece.open + rowsOf(piece).join('; ') + piece.close))
    .join('');

/** The same, but equations that line up get a line each. */
export function formulaLines(pieces: Piece[]): string[] {
  const [only, ...others] = pieces.filter((piece) => piece !== '');
  return typeof only === 'object' && !only.open && others.length === 0 ? rowsOf(only) : [onOneLine(pieces)];
}

function rowsOf({ rows, columns }: MathGrid): string[] {
  const before = (column: number): string => (column === 0 ? '' : columns[column]?.before === ' ' ? ' ' : ', ');
  return rows.map((row) =>
    row
      .map((cell, column) => cell && before(column) + cell)
      .join('')
      .replace(/^,? /, ''),
  );
}

function tidied(pieces: Piece[]): Piece[] {
  const merged: Piece[] = [''];
  for (const piece of pieces) {
    if (typeof piece === 'string') merged.push(`${merged.pop()}${piece}`);
    else merged.push(piece, '');
  }
  const tidy = (text: string, index: number): string => {
    const spaced = text
      .replace(SUM_AFTER_FACTOR, ' ')
      .replace(SUM_OF_A_WORD, '$& ')
      .replace(/ +/g, ' ')
      .replace(/ (?=[)\],·.])/g, '')
      .replace(/ ?(\u2003+) ?/g, '$1');
    const started = index === 0 ? spaced.trimStart() : spaced;
    return (index === merged.length - 1 ? started.trimEnd() : started).replaceAll(WIDE_SPACE, '  ');
  };
  return merged.map((piece, index) => (typeof piece === 'string' ? tidy(piece, index) : piece));
}

const textOf = (node: MathNode | undefined): string => (node ? onOneLine(tidied(read(node))) : '');

/** With a box for each bracketed part, so that what is left is the formula's top level. */
function outline(text: string): string {
  const boxed = text.replace(/\([^()]*\)|\[[^[\]]*\]|‖[^‖]*‖|\|[^|]*\|/g, '□');
  return boxed === text ? text : outline(boxed);
}

const asFactor = (text: string): string => (ONE_FACTOR.test(outline(text)) ? text : `(${text})`);
const asTerm = (text: string): string => (/. \p{Sm} |\//u.test(outline(text)) ? `(${text})` : text);

function read(node: MathNode): Piece[] {
  const { type, text, children = [], attributes = {} } = node;
  const [first, second] = children;
  if (text !== undefined) return [plainLetters(text)];
  switch (type) {
    case 'mo':
      return [operator(children.map(textOf).join(''), attributes)];
    case 'mspace':
      return [space(attributes.width)];
    case 'mphantom':
      return [];
    case 'mfrac':
      return [isFraction(node) ? fraction(children) : gridOf(children.map((each) => [each]))];
    case 'msqrt':
      return [`√${asFactor(onOneLine(tidied(readRow(children))))} `];
    case 'mroot':
      return [`${raised(textOf(second))}√${asFactor(textOf(first))} `];
    case 'msub':
    case 'munder':
      return withScripts(first, textOf(second), '');
    case 'msup':
      return withScripts(first, '', textOf(second));
    case 'mover':
      return [accented(textOf(first), textOf(second)) ?? withScripts(first, '', textOf(second))].flat();
    case 'msubsup':
    case 'munderover':
      return withScripts(first, textOf(second), textOf(children[2]));
    case 'menclose':
      if (attributes.notation?.includes('strike')) return [textOf(first).replace(/\S/gu, '$&\u0336')];
      return attributes.notation === 'top' ? [accented(textOf(first), '‾') as string] : readRow(children);
    case 'mtable':
      // An equation with a \tag is laid out as a table of one row.
      return children.length === 1 && first?.classes?.includes('tml-tageqn')
        ? (first.children ?? []).flatMap((cell) => [WIDE_SPACE, ...read(cell)])
        : [gridOf(children.map((row) => row.children ?? []))];
    default:
      return readRow(children);
  }
}

const plainLetters = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replaceAll('\u00A0', ' ')
    .replace(STYLED_LETTER, (letter) => letter.normalize('NFKC'));

function operator(written: string, { form, fence, rspace }: Record<string, string>): string {
  const sign = FAMILIAR[written] ?? written;
  if (/^[,;]$/.test(sign)) return `${sign} `;
  if (LARGE_OPERATOR.test(sign)) return sign;
  const isTight = fence || form === 'prefix' || Number.parseFloat(rspace ?? '') === 0;
  return !isTight && SPACED_OPERATOR.test(sign) ? ` ${sign} ` : sign;
}

function space(width = '0'): string {
  const ems = width.endsWith('em') ? Number.parseFloat(width) : 0;
  return ems >= 1 ? WIDE_SPACE.repeat(Math.min(4, ems)) : ems > 0 ? ' ' : '';
}

function fraction([top, bottom]: MathNode[]): string {
  const isName = bottom && /^(mi|mtext)$/.test(unwrapped(bottom).type ?? '');
  const parts = [asTerm(textOf(top)), isName ? textOf(bottom) : asFactor(textOf(bottom))];
  return parts.join(parts.some((part) => part.includes(' ')) ? ' / ' : '/');
}

/** The node itself, or the one thing that its braces hold. */
function unwrapped(node: MathNode): MathNode {
  const [only, ...others] = node.children ?? [];
  return only && others.length === 0 && /^(mrow|mstyle|mpadded)$/.test(node.type ?? 'mrow') ? unwrapped(only) : node;
}

/** A binomial coefficient is a fraction with no bar. */
function isFraction(node: MathNode): boolean {
  const { type, attributes } = unwrapped(node);
  return type === 'mfrac' && attributes?.linethickness !== '0px';
}

function withScripts(base: MathNode | undefined, below: string, above: string): Piece[] {
  const pieces = base ? tidied(read(base)) : [];
  const text = onOneLine(pieces);
  if (/^[⏟⏞]$/.test(below + above)) return [asFactor(text)];
  const scripts = above ? lowered(below).trimEnd() + raised(above) : lowered(below);
  const isAmbiguous = asTerm(text) !== text || (above !== '' && base && unwrapped(base).type === 'msup');
  if (isAmbiguous && pieces.length === 1) return [`(${text})${scripts}`];
  const isOperator = text.length === 1 && LARGE_OPERATOR.test(text);
  return [...pieces, isOperator ? `${scripts} ` : scripts];
}

function readRow(nodes: MathNode[]): Piece[] {
  const [open, inner, close] = nodes;
  const parts = nodes.map(read);
  const grid = inner && nodes.length === 3 && parts[1]?.length === 1 && parts[1][0];
  if (typeof grid === 'object' && open?.attributes?.fence && close?.attributes?.fence && !grid.open)
    return [{ ...grid, open: textOf(open), close: textOf(close) }];

  // Beside a factor, 1/2 x would read as 1/(2x), and 2 1/2 as 21/2.
  const texts = parts.map((part) => onOneLine(part).replace(/^ $/, ''));
  return parts.flatMap((part, index) => {
    if (!isFraction(nodes[index] as MathNode)) return part;
    const followsFactor = /[\p{L}\p{M}\p{N})\]·/] *$/u.test(texts.slice(0, index).join(''));
    const precedesFactor = /^[^\s)\]},.]/.test(texts.slice(index + 1).join(''));
    return followsFactor || precedesFactor ? ['(', ...part, ')'] : part;
  });
}

function gridOf(cells: MathNode[][]): MathGrid {
  const texts = cells.map((row) => row.map(textOf));
  const widest = cells.reduce((most, row) => (row.length > most.length ? row : most), []);
  const used = [...widest.keys()].filter((column) => texts.some((row) => row[column]));
  const columns = used.map((column, index): MathGrid['columns'][number] => {
    const { classes = [], style = {} } = widest[column] as MathNode;
    const alignment = classes.includes('tml-left') ? 'left' : classes.includes('tml-right') ? 'right' : 'center';
    const isRuled = widest[column - 1]?.style?.borderRight;
    const isSameEquation = Number.parseFloat(style.paddingLeft ?? '') === 0;
    return { alignment, before: index === 0 ? '' : isRuled ? ' │ ' : isSameEquation ? ' ' : '   ' };
  });
  return { rows: texts.map((row) => used.map((column) => row[column] ?? '')), columns, open: '', close: '' };
}
