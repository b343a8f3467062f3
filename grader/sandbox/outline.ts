// What the sandbox must know about a compiled file before it runs it.
import type { Node, Program, Statement } from '@babel/types';
import type { CompiledModule } from './protocol.ts';
import { parseJavaScript } from './syntax.ts';
import { nodesIn } from './tree.ts';

/** A place in compiled code, counted from 1 as in a stack trace. */
export interface CodePosition {
  line: number;
  column: number;
}

export interface Outline extends Pick<CompiledModule, 'code' | 'isModule' | 'isCommonJs' | 'words' | 'declared'> {
  /** Where each module that it asks for is first named. */
  imports: Map<string, CodePosition>;
  /** Where a name at its top level is declared. A default export goes by `default`. */
  positionOf(name: string): CodePosition | undefined;
}

/** What the compiler calls the function in which it wraps a CommonJS file. */
const WRAPPER = /^require_submission\d*$/;

const startOf = ({ loc }: Node): CodePosition => ({ line: loc?.start.line ?? 1, column: (loc?.start.column ?? 0) + 1 });

/** Any word or path by which code could reach beyond its own file. */
const REACHES_OUT = /^#!|\b(import|from|require\w*|module|exports|__filename|__dirname)\b|["'`]\.\.?[/"'`]/;
/** The compiler gathers a module's exports at its end. */
const ENDS_IN_EXPORTS = /\bexport\{[\w$, ]+\};\s*$/;
/** Too short to be nested too deeply. */
const MAX_UNPARSED_LENGTH = 2000;

/** Most answers are a module that imports nothing. Parsing those would be a sixth of the grader's own work. */
export function outlineOf(code: string): Outline {
  if (code.length > MAX_UNPARSED_LENGTH || REACHES_OUT.test(code) || !ENDS_IN_EXPORTS.test(code))
    return parsedOutlineOf(code);
  const positionOf = (name: string): CodePosition | undefined => parsedOutlineOf(code).positionOf(name);
  return { code, isModule: true, isCommonJs: false, words: [], declared: [], imports: new Map(), positionOf };
}

/** Throws a `RangeError` for code that is nested too deeply. */
function parsedOutlineOf(code: string): Outline {
  const program = parseJavaScript(code);
  const nodes = nodesIn(program);
  const wrapping = findWrapping(program, nodes);
  const statements = program.body.filter((statement) => statement !== wrapping?.export);
  const imports = firstPositions(nodes.flatMap(importIn));
  const declarations = statements.flatMap(declarationsIn);
  const wrapped = wrapping?.statements.flatMap(declarationsIn) ?? [];
  return {
    code: blankOut(code, [program.interpreter, ...(wrapping?.unwanted ?? [])]),
    isCommonJs: wrapping !== undefined,
    isModule: program.extra?.topLevelAwait === true || statements.some(isModuleStatement) || nodes.some(isImportMeta),
    words: imports.size > 0 ? [...new Set(nodes.flatMap(wordIn))] : [],
    declared: declarations.map(([name]) => name),
    imports,
    positionOf: (name) => firstPositions([...wrapped, ...declarations]).get(name),
  };
}

type Span = Pick<Node, 'start' | 'end'>;
type Named = [name: string, node: Node];

/**
 * The compiler wraps a file that uses `module` or `exports` in a function with private ones, and exports its result.
 * The sandbox has its own, which `require` and `require.main` know. So the parameters and the export are unwanted.
 */
function findWrapping(
  { body }: Program,
  nodes: Node[],
): { export: Statement; statements: Statement[]; unwanted: Span[] } | undefined {
  const last = body.at(-1);
  if (last?.type !== 'ExportDefaultDeclaration' || last.declaration.type !== 'CallExpression') return undefined;
  const { callee } = last.declaration;
  if (callee.type !== 'Identifier' || !WRAPPER.test(callee.name)) return undefined;
  const wrapper = nodes.find((node) => node.type === 'ObjectMethod' && textOf(node.key)?.endsWith('submission.ts'));
  if (wrapper?.type !== 'ObjectMethod') return undefined;
  const parameters = { start: wrapper.params[0]?.start, end: wrapper.params.at(-1)?.end };
  const keywords = { start: last.start, end: callee.start };
  return { export: last, statements: wrapper.body.body, unwanted: [parameters, keywords] };
}

/** Spaces keep every column where the source map has it. */
function blankOut(code: string, spans: (Span | null | undefined)[]): string {
  return spans.reduce((text: string, span) => {
    const [start, end] = [span?.start ?? 0, span?.end ?? 0];
    return text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
  }, code);
}

const isModuleStatement = ({ type }: Statement): boolean => type.startsWith('Import') || type.startsWith('Export');
const isImportMeta = (node: Node): boolean => node.type === 'MetaProperty' && node.meta.name === 'import';

function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
}

function wordIn(node: Node): string[] {
  const word = node.type === 'Identifier' ? node.name : textOf(node);
  return word === undefined ? [] : [word];
}

function importIn(node: Node): Named[] {
  const source = node.type === 'CallExpression' ? node.arguments[0] : 'source' in node ? node.source : undefined;
  const specifier = textOf(source);
  if (!source || specifier === undefined) return [];
  // `require` goes by many names, so any call with a relative path counts. An import fails only when it is run.
  const isImport = node.type !== 'CallExpression' || /^\.\.?(\/|$)/.test(specifier);
  return isImport ? [[specifier, source]] : [];
}

function declarationsIn(node: Node | null | undefined): Named[] {
  switch (node?.type) {
    case 'Identifier':
      return [[node.name, node]];
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'VariableDeclarator':
      return declarationsIn(node.id);
    case 'VariableDeclaration':
      return node.declarations.flatMap(declarationsIn);
    case 'ObjectPattern':
      return node.properties.flatMap((each) => declarationsIn('value' in each ? each.value : each.argument));
    case 'ArrayPattern':
      return node.elements.flatMap(declarationsIn);
    case 'AssignmentPattern':
      return declarationsIn(node.left);
    case 'ImportDeclaration':
      return node.specifiers.flatMap(({ local }) => declarationsIn(local));
    case 'ExportNamedDeclaration':
      return node.specifiers.flatMap((each): Named[] =>
        each.type === 'ExportSpecifier' ? wordIn(each.exported).map((name) => [name, each.local]) : [],
      );
    case 'ExpressionStatement':
      return assignsAllExports(node.expression) ? [['default', node]] : [];
    default:
      return [];
  }
}

function assignsAllExports(node: Node): boolean {
  if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return false;
  return [...wordIn(node.left.object), ...wordIn(node.left.property)].join('.') === 'module.exports';
}

function firstPositions(named: Named[]): Map<string, CodePosition> {
  return new Map(named.toReversed().map(([name, node]) => [name, startOf(node)]));
}
