// The one place where code becomes a syntax tree.
import type * as Babel from '@babel/parser';
import type { Program } from '@babel/types';
import { lateLibrary } from '../installation.ts';

const OPTIONS: Babel.ParserOptions = { sourceType: 'module', attachComment: false, createImportExpressions: true };

const parse = (code: string, options: Babel.ParserOptions): Program =>
  lateLibrary<typeof Babel>('@babel/parser').parse(code, { ...OPTIONS, ...options }).program;

/** Compiled code. It may be a script, so what only a module forbids is let through. */
export const parseJavaScript = (code: string): Program =>
  parse(code, { errorRecovery: true, allowReturnOutsideFunction: true });

export const parseTypeScript = (code: string): Program => parse(code, { plugins: ['typescript'] });
