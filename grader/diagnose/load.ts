// Causes of a file that does not load, or that does not offer its function.
import { nearest } from '../text/nearest.ts';
import type { Cause } from './evidence.ts';

/** Full-width forms, Japanese punctuation, curly quotes and the signs of typeset mathematics. */
const LOOKALIKE = /[\uFF01-\uFF5E\u3001\u3002\u300C\u300D\u2018\u2019\u201C\u201D\u2212\u00D7\u00F7]/;
const DECLARATION = /\b(?:function\*?|const|let|var)\s+([\p{ID_Continue}$]+)/gu;

/** `message` is the compiler's, or a thrown error's. */
export function findLookalike(message: string): Cause | undefined {
  const isAboutCode = /^(Unexpected|Expected|Syntax error)|^ReferenceError: /.test(message);
  const name = isAboutCode ? LOOKALIKE.exec(message)?.[0] : undefined;
  return name === undefined ? undefined : { id: 'full-width-character', name };
}

export function explainMissingExport(wanted: string, exported: string[], source: string): Cause {
  const lines = source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, (comment) => comment.replace(/[^\n]/g, '')).split('\n');
  const lineWhere = (holds: (line: string) => boolean): number | undefined => lines.findIndex(holds) + 1 || undefined;
  const namesIn = (line: string): string[] => [...line.matchAll(DECLARATION)].map(([, name = '']) => name);
  const declaring = (name: string): number | undefined => lineWhere((line) => namesIn(line).includes(name));

  if (exported.includes(wanted)) return { id: 'export-not-function', line: declaring(wanted) };
  const defaultLine = lineWhere((line) => /\bexport\s+default\b|\bmodule\.exports\s*=/.test(line));
  if (exported.includes('default')) return { id: 'default-export', line: defaultLine };
  const [nearExport] = nearest(wanted, exported);
  if (!nearExport && declaring(wanted)) return { id: 'export-missing', line: declaring(wanted) };
  const name = nearExport ?? (exported.length === 1 ? exported[0] : undefined);
  return name ? { id: 'export-misspelt', name: name.slice(0, 80), line: declaring(name) } : { id: 'export-missing' };
}
