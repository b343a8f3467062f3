// The one place where code becomes a syntax tree.
import { type ParserOptions, parse } from '@babel/parser';
import type { Program } from '@babel/types';

const OPTIONS: ParserOptions = { sourceType: 'module', attachComment: false, createImportExpressions: true };

/** Compiled code. It may be a script, so what only a module forbids is let through. */
export const parseJavaScript = (code: string): Program =>
  parse(code, { ...OPTIONS, errorRecovery: true, allowReturnOutsideFunction: true }).program;

export const parseTypeScript = (code: string): Program => parse(code, { ...OPTIONS, plugins: ['typescript'] }).program;
