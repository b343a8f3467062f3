import { createHash } from 'node:crypto';
import type { Language } from '../../base/language.ts';
import { type Content, Html, html } from './html.ts';

/** A page's own styles and script, as the build made them. */
export interface Assets {
  style: string;
  script?: string;
  /** Its script may listen to the server that it came from. */
  isLive?: boolean;
}

/**
 * A whole page, in pieces, since a large class's is too big to hold at once. It may load nothing, and run nothing
 * but its own script. `data` is for that script: by id, one JSON value a line, so that it parses only what it needs.
 */
export function* renderDocument(
  title: string,
  language: Language,
  body: Content,
  { style, script, isLive }: Assets,
  data: Record<string, Iterable<unknown>> = {},
): Generator<string> {
  const hash = script && createHash('sha256').update(script).digest('base64');
  const allowed = (hash ? `; script-src 'sha256-${hash}'` : '') + (isLive ? "; connect-src 'self'" : '');
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'${allowed}`;
  yield html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(style)}</style>
</head>
<body>
${body}
`.markup;
  for (const [id, values] of Object.entries(data)) {
    yield `<script type="application/jsonl" id="${id}">`;
    for (const value of values) yield `${JSON.stringify(value).replaceAll('<', '\\u003c')}\n`;
    yield '</script>\n';
  }
  yield `${script ? `<script>${script}</script>\n` : ''}</body>\n</html>\n`;
}
