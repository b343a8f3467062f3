// Finds the TeX in Markdown, as tokens of the type `maths`, before emphasis and escapes can eat it.
import type { MarkdownIt, StateBlock, StateInline, Token } from 'markdown-it';

const DISPLAYED = /(?<!\$)\$\$((?:\\.|[^\\$`])+)\$\$(?!\$)/sy;
/** Prices and shell variables stay text: "$5 and $6", "$5-$6", "5$ or 6$", "$HOME/$USER". */
const IN_LINE = /(?<![A-Za-z\d$])\$(?!\s)((?:\\.|[^\\$`])+)(?<!\s)\$(?![\dA-Z{$])/sy;
/** A number that goes on in words, with no sign of TeX: "$5 (in US$)". */
const PRICE_IN_PROSE = /^\d[\d,.]*(?:[\s(]+[A-Za-z]{2}|\s*[\u2E80-\uD7FF\uFF00-\uFF60])[^\\^_=]*$/;

export const isDisplayed = ({ markup }: Token): boolean => markup === '$$';

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[1];
}

function inParagraph(state: StateInline, isLookingAhead: boolean): boolean {
  const { src, pos, posMax } = state;
  if (src[pos] !== '$') return false;
  const markup = src[pos + 1] === '$' ? '$$' : '$';
  const content = matchAt(markup === '$$' ? DISPLAYED : IN_LINE, src, pos);
  if (!content?.trim() || PRICE_IN_PROSE.test(content)) return false;
  const end = pos + content.length + 2 * markup.length;
  if (end > posMax) return false;
  if (!isLookingAhead) Object.assign(state.push('maths', 'math', 0), { content, markup });
  state.pos = end;
  return true;
}

/** A block, so that a line of it that starts with - or + does not start a list. */
function onItsOwnLines(state: StateBlock, first: number, limit: number, isLookingAhead: boolean): boolean {
  const lineAt = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false).trim();
  const isCode = (state.sCount[first] as number) - state.blkIndent >= 4;
  if (isCode || !lineAt(first).startsWith('$$')) return false;

  const lines: string[] = [];
  for (let line = first; line < limit && !state.isEmpty(line); line++) {
    lines.push(lineAt(line));
    const text = lines.join('\n');
    const content = matchAt(DISPLAYED, text, 0);
    if (content === undefined) continue;
    if (text !== `$$${content}$$`) return false;
    if (isLookingAhead) return true;
    Object.assign(state.push('maths', 'math', 0), { content, markup: '$$' });
    state.line = line + 1;
    return true;
  }
  return false;
}

export function dollars({ inline, block }: MarkdownIt): void {
  inline.ruler.after('escape', 'maths', inParagraph);
  block.ruler.before('table', 'maths', onItsOwnLines, { alt: ['paragraph', 'blockquote', 'list'] });
}
