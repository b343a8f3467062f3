// An author's text as HTML that needs no script and loads nothing.
import { readFileSync } from 'node:fs';
import type { Token } from 'markdown-it';
import { markdown } from '../course/markup/dialect.ts';
import { findImage, imageAsText, imagePathOf } from '../course/markup/images.ts';
import { plainInline } from '../course/markup/plain-text.ts';
import { typeset, writtenTex } from '../course/markup/tex.ts';

const { rules } = markdown().renderer;
const { escapeHtml } = markdown().utils;

rules.maths = (tokens, index) => {
  const token = tokens[index] as Token;
  const maths = typeset(token);
  const markup = maths instanceof Error ? `<code>${escapeHtml(writtenTex(token))}</code>` : maths.toMarkup();
  return token.block ? `<div class="formula">${markup}</div>\n` : markup;
};

rules.image = (tokens, index, _options, env) => {
  const token = tokens[index] as Token;
  const path = imagePathOf(token);
  const alt = plainInline(token.children ?? []);
  const image = typeof env?.courseDir === 'string' ? findImage(env.courseDir, path) : undefined;
  if (!image || 'fault' in image) return escapeHtml(imageAsText(alt, path));
  return `<img src="data:${image.mediaType};base64,${readFileSync(image.file, 'base64')}" alt="${escapeHtml(alt)}">`;
};

/** Bad TeX appears as it was written, and an image that cannot be had as its description and path. */
export const markdownToHtml = (text: string, courseDir: string): string => markdown().render(text, { courseDir });
