// An author's text as the lines of a comment. Backticks and line breaks stay; what would read as code does not.
import type { Token } from 'markdown-it';
import { markdown } from './dialect.ts';
import { imageAsText, imagePathOf } from './images.ts';
import { formulaLines, onOneLine, piecesOf } from './unicode-maths.ts';

export function plainInline(tokens: Token[]): string {
  let text = '';
  let isPower = false;
  for (const token of tokens) {
    // In x**2 + y**2, the author meant no emphasis.
    if (token.type === 'strong_open') isPower = /[A-Za-z\d)]$/.test(text);
    text += token.type.startsWith('strong') && !isPower ? '' : plainToken(token);
  }
  return text;
}

function plainToken(token: Token): string {
  const { type, content, markup } = token;
  if (type === 'maths') return onOneLine(piecesOf(token));
  if (type === 'image') return imageAsText(plainInline(token.children ?? []), imagePathOf(token));
  if (type === 'code_inline') return markup + content + markup;
  if (type === 'link_open') return token.info === 'auto' ? '' : `<${token.attrGet('href')}> `;
  if (type.endsWith('break')) return '\n';
  return /^(em|strong|s)_/.test(type) ? markup : content;
}

function plainBlock(token: Token): string | undefined {
  if (token.type === 'inline') return plainInline(token.children ?? []);
  if (token.type === 'maths') return formulaLines(piecesOf(token)).join('\n');
  return token.type === 'fence' || token.type === 'code_block' ? token.content.trimEnd() : undefined;
}

export function plainLines(source: string): string[] {
  const lines: string[] = [];
  let depth = 0;
  let bullet = '';
  let cells: string[] | undefined;
  for (const token of markdown().parse(source, { keepsBreaks: true })) {
    if (token.level === 0 && token.nesting >= 0 && lines.length > 0) lines.push('');
    if (token.type.startsWith('list_item')) depth += token.nesting;
    if (token.type === 'list_item_open') bullet = token.info ? `${token.info}. ` : '- ';
    if (token.type === 'tr_close') lines.push(cells?.join(' | ') ?? '');
    if (token.type.startsWith('tr_')) cells = token.nesting > 0 ? [] : undefined;

    const text = plainBlock(token);
    if (text === undefined) continue;
    if (cells) cells.push(text);
    else
      for (const line of text.split(/[\n\r\u2028\u2029]/)) {
        lines.push('  '.repeat(bullet ? depth - 1 : depth) + bullet + line);
        bullet = '';
      }
  }
  return lines;
}
