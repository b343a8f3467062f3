import { createHash } from 'node:crypto';
import type { Language } from '../../text/language.ts';
import { type Content, Html, html } from './html.ts';

/** A page's own styles and script, as the build made them. */
export interface Assets {
  style: string;
  script?: string;
}

/** A whole page in one file. It may load nothing, and run nothing but its own script. */
export function renderDocument(title: string, language: Language, body: Content, { style, script }: Assets): string {
  const hash = script && createHash('sha256').update(script).digest('base64');
  const allowed = hash ? `; script-src 'sha256-${hash}'` : '';
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'${allowed}`;
  return html`<!doctype html>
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
${script && html`<script>${new Html(script)}</script>`}
</body>
</html>
`.markup;
}

/** Data for the page's script, one JSON value a line, so that it can parse just the line that it needs. */
export function renderData(id: string, values: unknown[]): Html {
  const lines = values.map((value) => JSON.stringify(value).replaceAll('<', '\\u003c'));
  return html`<script type="application/jsonl" id="${id}">${new Html(lines.join('\n'))}</script>`;
}
