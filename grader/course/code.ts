// The TypeScript that a spec holds as text: functions as arguments, scripts and measures.
import { createRequire } from 'node:module';
import type { Node } from '@babel/types';
import { messageOf } from '../base/problem.ts';
import { parseTypeScript } from '../sandbox/syntax.ts';
import { nodesIn } from '../sandbox/tree.ts';
import type { Path } from '../values/paths.ts';
import { flaw, type Reject } from './flaws.ts';

/** Besides a function that is written out, `Math.sin` or a call that makes one. */
const COULD_BE_FUNCTION = /Function|Identifier|MemberExpression|CallExpression|TSAsExpression/;

const compiled = new Map<string, string>();

const enclosed = (expression: string): string => `(${expression.replace(/;\s*$/, '')}\n)`;

/** A script's body, as a function of the names that it sees. It may declare them again. */
export const asFunction = (body: string, names: string[] = []): string =>
  `(${names.join()}) => (async () => {${body}\n})()`;

/** The syntax tree of an expression, or a flaw at its line. */
export function parseExpression(expression: string, path: Path, reject: Reject): Node {
  try {
    const [statement, ...more] = parseTypeScript(enclosed(expression)).body;
    if (statement?.type === 'ExpressionStatement' && more.length === 0) return statement.expression;
    throw new Error('Unexpected token');
  } catch (error) {
    const cause = messageOf(error).replace(/\.? \(\d+:\d+\)$/, '');
    throw reject({ ...flaw(path, (m) => m.notCode(cause)), line: (error as { loc?: { line: number } }).loc?.line });
  }
}

export function checkFunction(source: string, example: string, path: Path, reject: Reject): void {
  if (compiled.has(source)) return;
  if (!COULD_BE_FUNCTION.test(parseExpression(source, path, reject).type))
    throw reject(flaw(path, (m) => m.notAFunction(example)));
}

/** An expression that is known to parse, without its types. Most have none, and so need no compiler. */
export function toJavaScript(expression: string): string {
  const code = compiled.get(expression) ?? withoutTypes(enclosed(expression));
  compiled.set(expression, code);
  return code;
}

function withoutTypes(code: string): string {
  const isTyped = (node: Node): boolean =>
    node.type.startsWith('TS') ||
    'accessibility' in node ||
    'readonly' in node ||
    (node.type === 'Identifier' && !!node.optional);
  if (!nodesIn(parseTypeScript(code)).some(isTyped)) return code;
  const { transformSync }: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  return transformSync(code, { loader: 'ts', charset: 'utf8' }).code;
}
