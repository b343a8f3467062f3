import MarkdownIt from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';

/** The one Markdown dialect of lessons, tasks, hints and messages. HTML in it stays text. */
export const markdown = new MarkdownIt({ html: false }).use(cjkFriendly).disable(['table', 'image']);

/** Japanese has no spaces, so a line break in the source must not become one. */
const BREAK_IN_JAPANESE = /(?<=[\u2E80-\uD7FF\uFF00-\uFF60]\*{0,2})\n(?=\*{0,2}[\u2E80-\uD7FF\uFF00-\uFF60])/g;

export const withoutJapaneseBreaks = (source: string): string => source.replace(BREAK_IN_JAPANESE, '');
