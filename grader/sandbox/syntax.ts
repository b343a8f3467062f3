// The one place where code becomes a syntax tree.
import { type ParserOptions, parse } from '@babel/parser';
import type { Node, Program } from '@babel/types';

const OPTIONS: ParserOptions = { sourceType: 'module', attachComment: false, createImportExpressions: true };

/** Compiled code. It may be a script, so what only a module forbids is let through. */
export const parseJavaScript = (code: string): Program =>
  parse(code, { ...OPTIONS, errorRecovery: true, allowReturnOutsideFunction: true }).program;

export const parseTypeScript = (code: string): Program => parse(code, { ...OPTIONS, plugins: ['typescript'] }).program;

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === 'string';

/** Every node of a tree, parents before their children. */
export function nodesIn(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const member of Object.values(node)) {
      if (isNode(member)) nodes.push(member);
      else if (Array.isArray(member)) for (const item of member) if (isNode(item)) nodes.push(item);
    }
  }
  return nodes;
}
