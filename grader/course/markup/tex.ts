import type { Token } from 'markdown-it';
import { lateLibrary } from '../../installation.ts';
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

/** The MathML of a `maths` token, or what is wrong with its TeX. Commands that link or load anything are refused. */
export function typeset(token: Token): MathNode | Error {
  const options = { displayMode: isDisplayed(token), throwOnError: true, trust: false };
  try {
    return lateLibrary<Temml>('temml').__renderToMathMLTree(token.content, options);
  } catch (error) {
    return error as Error;
  }
}

/** As its author wrote it, on one line. */
export const writtenTex = ({ markup, content }: Token): string => markup + content.trim().replace(/\s+/g, ' ') + markup;
