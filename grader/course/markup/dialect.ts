import type { default as Library, MarkdownIt, StateCore, Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { lateLibrary } from '../../installation.ts';
import { dollars } from './dollars.ts';

let dialect: MarkdownIt | undefined;

/** The one Markdown dialect of lessons, tasks, hints and messages. HTML in it stays text. */
export function markdown(): MarkdownIt {
  if (dialect) return dialect;
  dialect = new (lateLibrary<typeof Library>('markdown-it'))({ html: false }).use(cjkFriendly).use(dollars);
  dialect.core.ruler.before('inline', 'japanese_breaks', joinJapaneseLines);
  return dialect;
}

/** Japanese has no spaces, so a line break in the source must not become one. */
const BREAK_IN_JAPANESE = /(?<=[\u2E80-\uD7FF\uFF00-\uFF60]\*{0,2})\n(?=\*{0,2}[\u2E80-\uD7FF\uFF00-\uFF60])/g;

export const withoutJapaneseBreaks = (source: string): string => source.replace(BREAK_IN_JAPANESE, '');

/** Paragraph by paragraph, since code and tables need their breaks. */
function joinJapaneseLines({ tokens, env }: StateCore): void {
  if (env.keepsBreaks) return;
  for (const token of tokens) if (token.type === 'inline') token.content = withoutJapaneseBreaks(token.content);
}

/** The blocks of a text, each followed by what it holds. */
export const tokensIn = (source: string): Token[] =>
  markdown()
    .parse(source, {})
    .flatMap((token) => [token, ...(token.children ?? [])]);
