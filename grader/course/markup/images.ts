// The pictures in an author's texts. They are files under `exercises/`, and nothing else is ever read or fetched.
import { accessSync, constants, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import type { Token } from 'markdown-it';
import { isInside, realPathOf } from '../../base/paths.ts';
import { markdown, tokensIn } from './dialect.ts';

/** Each page that shows an image holds a copy of it. */
export const MAX_IMAGE_MB = 2;
const MEDIA_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
};
const ELSEWHERE = /^(\/|\.\.\/|[a-z][a-z\d+.-]*:)/i;

export type ImageFault = 'outside' | 'missing' | 'not-an-image' | 'too-large';

/** From the course's folder, as in `exercises/figures/bowl.svg`. One that leads elsewhere stays as it was written. */
export function imagePathOf(token: Token): string {
  const written = markdown().utils.lib.mdurl.decode(String(token.attrGet('src')), '');
  const path = posix.normalize(written.replaceAll('\\', '/'));
  return ELSEWHERE.test(path) ? written : `exercises/${path}`;
}

export const imagePathsIn = (source: string): string[] =>
  tokensIn(source).flatMap((token) => (token.type === 'image' ? imagePathOf(token) : []));

export function findImage(
  courseDir: string,
  path: string,
): { file: string; mediaType: string } | { fault: ImageFault } {
  if (!path.startsWith('exercises/')) return { fault: 'outside' };
  try {
    // Links are followed first, so that none can pass off a solution or a spec as a picture.
    const file = realPathOf(join(courseDir, path));
    if (!isInside(realPathOf(join(courseDir, 'exercises')), file)) return { fault: 'outside' };
    accessSync(file, constants.R_OK);
    const stats = statSync(file);
    const mediaType = MEDIA_TYPES[extname(file).toLowerCase()];
    if (!stats.isFile() || !mediaType) return { fault: 'not-an-image' };
    return stats.size > MAX_IMAGE_MB * 2 ** 20 ? { fault: 'too-large' } : { file, mediaType };
  } catch {
    return { fault: 'missing' };
  }
}

/** What stands in for an image where it cannot be shown. `alt` is its description, as text. */
export const imageAsText = (alt: string, path: string): string => (alt ? `[${alt}] <${path}>` : `<${path}>`);
