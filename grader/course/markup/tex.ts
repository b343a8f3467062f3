import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Token } from 'markdown-it';
import { PACKAGE_DIR } from '../../installation.ts';
import { isDisplayed } from './dollars.ts';

/** A MathML element, a run of them, or text. */
export interface MathNode {
  type?: string;
  text?: string;
  children?: MathNode[];
  attributes?: Record<string, string>;
  classes?: string[];
  style?: Record<string, string>;
  toMarkup(): string;
}

type Temml = { __renderToMathMLTree(tex: string, options: object): MathNode };

/** A file of its own, so that only text with maths waits for it. */
const loadTemml = (): Temml => createRequire(import.meta.url)(join(PACKAGE_DIR, 'dist', 'temml.cjs'));

/** The MathML of a `maths` token, or what is wrong with its TeX. Commands that link or load anything are refused. */
export function typeset(token: Token): MathNode | Error {
  const options = { displayMode: isDisplayed(token), throwOnError: true, trust: false };
  try {
    return loadTemml().__renderToMathMLTree(token.content, options);
  } catch (error) {
    return error as Error;
  }
}

/** As its author wrote it, on one line. */
export const writtenTex = ({ markup, content }: Token): string => markup + content.trim().replace(/\s+/g, ' ') + markup;
