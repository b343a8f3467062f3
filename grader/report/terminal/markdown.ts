import type { Token } from 'markdown-it';
import { markdown } from '../../course/markup/dialect.ts';
import { imageAsText, imagePathOf } from '../../course/markup/images.ts';
import { plainInline } from '../../course/markup/plain-text.ts';
import { type Alignment, onOneLine, piecesOf } from '../../course/markup/unicode-maths.ts';
import { renderFormula } from './formula.ts';
import { hang, indent, printable, printableLine, widthOf, wrap } from './layout.ts';
import { narrower, type Screen } from './screen.ts';
import { renderTextTable } from './table.ts';

/** Holds a short formula on one line while its paragraph is wrapped. */
const NO_BREAK = '\u00A0';

function textOf(token: Token, width: number): string {
  if (token.type === 'image') return imageAsText(plainInline(token.children ?? []), imagePathOf(token));
  if (token.type !== 'maths') return token.content;
  const formula = onOneLine(piecesOf(token));
  return widthOf(formula) <= width / 2 ? formula.replaceAll(' ', NO_BREAK) : formula;
}

function renderInline({ children }: Token, { colours, width }: Screen): string {
  let isBold = false;
  return (children ?? [])
    .map((token) => {
      const { type } = token;
      if (type === 'strong_open' || type === 'strong_close') isBold = type === 'strong_open';
      if (type === 'softbreak' || type === 'hardbreak') return type === 'softbreak' ? ' ' : '\n';
      if (type === 'link_open') return colours.dim(`<${token.attrGet('href')}> `);
      const text = printableLine(textOf(token, width).replaceAll('\n', ' '));
      if (type === 'code_inline') return colours.cyan(text);
      return isBold && text ? colours.bold(text) : text;
    })
    .join('');
}

/** `tokens` start at the table's opening. */
function renderTable(tokens: Token[], screen: Screen): string[] {
  const rows: string[][] = [];
  const alignments: Alignment[] = [];
  for (const token of tokens) {
    if (token.type === 'table_close') break;
    if (token.type === 'tr_open') rows.push([]);
    if (token.type === 'inline') rows.at(-1)?.push(renderInline(token, screen).replaceAll(NO_BREAK, ' '));
    if (token.type === 'th_open')
      alignments.push((/center|right/.exec(String(token.attrGet('style')))?.[0] ?? 'left') as Alignment);
  }
  return renderTextTable(rows, alignments, screen);
}

/** What is set in from the margin: code, a formula or a table. */
function renderInset(tokens: Token[], index: number, screen: Screen): string[] {
  const token = tokens[index] as Token;
  if (token.type === 'fence' || token.type === 'code_block') return wrap(token.content.trimEnd(), screen.width);
  if (token.type === 'maths') return renderFormula(piecesOf(token), screen.width);
  return token.type === 'table_open' ? renderTable(tokens.slice(index), screen) : [];
}

export function renderMarkdown(source: string, screen: Screen): string[] {
  const lines: string[] = [];
  let depth = 0;
  let bullet = '';
  let isHeading = false;
  let isTable = false;
  const tokens = markdown().parse(printable(source), {});
  for (const [index, token] of tokens.entries()) {
    if (token.level === 0 && token.nesting >= 0 && lines.length > 0) lines.push('');
    if (token.type.startsWith('heading')) isHeading = token.nesting > 0;
    if (token.type.startsWith('table')) isTable = token.nesting > 0;
    if (token.type.startsWith('list_item')) depth += token.nesting;
    if (token.type === 'list_item_open') bullet = token.info ? `${token.info}. ` : '- ';
    const inset = 2 + 2 * depth;
    lines.push(...indent(renderInset(tokens, index, narrower(screen, inset)), inset));
    if (token.type === 'inline' && !isTable) {
      const text = renderInline(token, screen);
      const margin = '  '.repeat(bullet ? depth - 1 : depth) + bullet;
      lines.push(...hang(margin, isHeading ? screen.colours.bold(text) : text, screen.width));
      bullet = '';
    }
  }
  return lines.map((line) => line.replaceAll(NO_BREAK, ' '));
}
