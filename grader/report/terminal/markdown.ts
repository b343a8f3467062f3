import { markdown, withoutJapaneseBreaks } from '../markdown.ts';
import { hang, indent, printable, wrap } from './layout.ts';
import type { Screen } from './screen.ts';

type Token = ReturnType<typeof markdown.parse>[number];

function renderInline(source: string, { colours }: Screen): string {
  let isBold = false;
  const tokens: Token[] = markdown.parseInline(withoutJapaneseBreaks(source), {})[0]?.children ?? [];
  return tokens
    .map(({ type, content, attrs }) => {
      if (type === 'strong_open' || type === 'strong_close') isBold = type === 'strong_open';
      if (type === 'softbreak' || type === 'hardbreak') return type === 'softbreak' ? ' ' : '\n';
      if (type === 'link_open') return colours.dim(`<${attrs?.[0]?.[1]}> `);
      if (type === 'code_inline') return colours.cyan(content);
      return isBold && content ? colours.bold(content) : content;
    })
    .join('');
}

export function renderMarkdown(source: string, screen: Screen): string[] {
  const lines: string[] = [];
  let depth = 0;
  let bullet = '';
  let isHeading = false;
  for (const token of markdown.parse(printable(source), {})) {
    if (token.level === 0 && token.nesting >= 0 && lines.length > 0) lines.push('');
    if (token.type.startsWith('heading')) isHeading = token.nesting > 0;
    if (token.type.startsWith('list_item')) depth += token.nesting;
    if (token.type === 'list_item_open') bullet = token.info ? `${token.info}. ` : '- ';
    if (token.type === 'fence' || token.type === 'code_block') {
      lines.push(...indent(wrap(token.content.trimEnd(), screen.width - 2 - 2 * depth), 2 + 2 * depth));
    } else if (token.type === 'inline') {
      const text = renderInline(token.content, screen);
      const margin = '  '.repeat(bullet ? depth - 1 : depth) + bullet;
      lines.push(...hang(margin, isHeading ? screen.colours.bold(text) : text, screen.width));
      bullet = '';
    }
  }
  return lines;
}
