import MarkdownIt from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';

/** The one Markdown dialect of lessons, tasks, hints and messages. HTML in it stays text. */
export const markdown = new MarkdownIt({ html: false }).use(cjkFriendly).disable(['table', 'image']);
