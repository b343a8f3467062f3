import { printable } from '../terminal/layout.ts';

/** Markup that is safe to put in a page. Anything else that goes into `html` is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Most texts, which need no work. */
const PLAIN = /^[\w .,:()[\]-]*$/;

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (typeof content === 'number') return String(content);
  if (!content || PLAIN.test(content)) return content || '';
  return printable(content).replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

export function html(strings: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(strings.reduce((markup, string, index) => markup + markupOf(contents[index - 1]) + string));
}

/** The link to a file beside the page. */
export const addressOf = (path: string): string => `./${path.split('/').map(encodeURIComponent).join('/')}`;
