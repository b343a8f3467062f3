// Another function or property, and what a text or a list needs done to it.
import type { Node } from '@babel/types';
import { nearest } from '../../base/nearest.ts';
import { isFields } from '../../values/value.ts';
import { endOf } from '../code/listing.ts';
import { variableOf } from '../code/scope.ts';
import { isFunction, isPrint, isValue, methodOf, propertyOf } from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

const CONFUSED = [
  'floor ceil round trunc',
  'min max',
  'sin cos tan',
  'log log10 log2 exp',
  'sqrt abs cbrt',
  'push unshift',
  'pop shift',
  'slice splice',
  'indexOf lastIndexOf includes',
  'find findIndex findLast filter',
  'map forEach filter flatMap',
  'some every',
  'reduce reduceRight',
  'toFixed toPrecision',
  'padStart padEnd',
  'replace replaceAll',
  'toUpperCase toLowerCase',
  'keys values entries',
  'length size',
  'parseInt parseFloat Number',
].map((names) => names.split(' '));

const confusedWith = (name: string): string[] =>
  CONFUSED.flatMap((names) => (names.includes(name) ? names : [])).filter((each) => each !== name);

export function* otherNames(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const name = propertyOf(node);
  if (name && node.type === 'MemberExpression') {
    const owner = seen.valueOf(node.object);
    for (const other of confusedWith(name))
      yield editor.edit(node, 'other-function', 2.5, editor.replace(node.property, other));
    const isBuiltIn = node.object.type === 'Identifier' && !variableOf(node.object, listing);
    for (const key of isFields(owner) && !isBuiltIn ? Object.keys(owner) : [])
      if (key !== name) yield editor.change(node.property, 'variable', 2.4, key);
    if (seen.sortOf(node) === 'function') yield editor.change(node, 'missing-part', 2, node, '()');
  }
  if (node.type === 'CallExpression' && methodOf(node) === 'abs' && node.arguments[0])
    yield editor.expand(node, 'other-function', 3, ...editor.operand(node.arguments[0]), ' ** 2');
  if (node.type !== 'Identifier') return;
  const parent = listing.parentOf(node);
  if (parent?.type === 'CallExpression' && parent.callee === node) {
    const own = editor
      .variablesFor(node)
      .filter((variable) => (editor.sortOfVariable(variable) ?? 'function') === 'function');
    for (const other of [...confusedWith(node.name), ...own.map((variable) => variable.name)])
      if (other !== node.name) yield editor.edit(node, 'other-function', 2.5, editor.replace(node, other));
  }
  if (node.name === 'parseInt' && isValue(node, listing))
    yield editor.edit(node, 'other-function', 2, editor.replace(node, 'Number'));
  if (isValue(node, listing) && !seen.has(node) && !variableOf(node, listing))
    for (const other of nearest(
      node.name,
      editor.variablesFor(node).map((variable) => variable.name),
    ))
      yield editor.change(node, 'variable', 2, other);
}

const SEPARATORS = ["' '", "'\\n'", "''", "','", "', '"];

export function* texts(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const parent = listing.parentOf(node);
  const method = methodOf(node);
  if (node.type === 'CallExpression' && (method === 'split' || method === 'join'))
    for (const separator of method === 'split' ? ['/\\s+/', ...SEPARATORS] : SEPARATORS)
      yield editor.change(node, 'text', 2.5, node.callee, `(${separator})`);
  if (node.type === 'StringLiteral' && isValue(node, listing))
    for (const word of ['', ' ', ...editor.words])
      if (word !== node.value) yield editor.change(node, 'text', 3, JSON.stringify(word));
  if (!isValue(node, listing) || node.type.endsWith('Literal') || parent?.type === 'ExpressionStatement') return;

  // Where a value is first made is where it should have been converted.
  const extra = node.type === 'Identifier' ? 0.8 : 0;
  const it = editor.operand(node);
  const value = seen.valueOf(node);
  if (typeof value === 'string') {
    if (!Number.isNaN(Number(value)))
      yield editor.edit(node, 'needs-number', 2 + extra, editor.replace(node, 'Number(', node, ')'));
    yield editor.change(node, 'missing-part', 2.8 + extra, ...it, '.trim()');
    yield editor.change(node, 'missing-part', 3.5 + extra, ...it, '.toLowerCase()');
  }
  if (Array.isArray(value) && value.some((item) => typeof item === 'string'))
    yield editor.edit(node, 'needs-number', 1.9 + extra, editor.replace(node, ...it, '.map(Number)'));
  const isPrinted = parent && (isPrint(parent, listing) || parent.type === 'TemplateLiteral');
  if (isPrinted && Array.isArray(value))
    for (const separator of SEPARATORS) yield editor.change(node, 'text', 3, ...it, `.join(${separator})`);
  if (isPrinted && typeof value === 'number')
    yield editor.change(node, 'text', 3, 'String(', node, ").padStart(2, '0')");
}

export function* lists(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  if (node.type === 'CallExpression' && methodOf(node) === 'reduce' && node.arguments.length === 1)
    for (const seed of [0, 1])
      yield editor.edit(node, 'start-value', 1.7, editor.insertAt(node, endOf(node.arguments[0] as Node), `, ${seed}`));
  if (node.type === 'CallExpression' && methodOf(node) === 'splice' && node.arguments.length === 1)
    yield editor.edit(node, 'missing-part', 2, editor.insertAt(node, endOf(node) - 1, ', 1'));
  const parent = listing.parentOf(node);
  if (!isValue(node, listing) || seen.sortOf(node) !== 'list' || parent?.type === 'ExpressionStatement') return;
  const it = editor.operand(node);
  const isLiteral = node.type === 'ArrayExpression' && !node.elements.some((each) => each?.type === 'SpreadElement');
  if (node.type === 'NewExpression' || (node.type === 'CallExpression' && listing.textOf(node.callee) === 'Array'))
    yield editor.edit(node, 'start-value', 2, editor.replace(node, node, '.fill(0)'));
  if (isLiteral && node.elements.length === 0)
    for (const first of ['0', ...editor.termsFor(node, 'number').map(({ text }) => text)])
      yield editor.change(node, 'start-value', 4, `[${first}]`);
  if (isLiteral && node.elements.length > 0) yield editor.change(node, 'start-value', 3.5, '[]');
  if (isLiteral) return;

  const key = parent?.type === 'ObjectProperty' && parent.shorthand ? `${listing.textOf(node)}: ` : '';
  if (parent?.type !== 'MemberExpression')
    yield editor.edit(node, 'needs-copy', 2.2, editor.replace(node, key, 'structuredClone(', node, ')'));
  if (parent?.type === 'MemberExpression' && (parent.computed || propertyOf(parent) === 'length')) return;
  // An input that is walked in another order can dodge a slip by luck.
  const variable = variableOf(node, listing);
  const isInput = variable !== undefined && isFunction(listing.parentOf(variable));
  if (!isInput) yield editor.edit(node, 'list-order', 4, editor.replace(node, key, ...it, '.toReversed()'));
  for (const order of ['a - b', 'b - a'])
    yield editor.edit(node, 'list-order', 4.2, editor.replace(node, key, ...it, `.toSorted((a, b) => ${order})`));
  for (const part of ['1', '0, -1']) yield editor.change(node, 'missing-part', 4.4, key, ...it, `.slice(${part})`);
}
