// Another operator, operands the other way round, and brackets elsewhere.
import type { Node } from '@babel/types';
import { isArithmetic, isComparison, isTest, methodOf } from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

/** For each operator, those that it is written for, with the cost. */
const MEANT: Record<string, Record<string, number>> = {
  '+': { '-': 2, '*': 3, '/': 4.5 },
  '-': { '+': 2, '*': 4, '/': 4 },
  '*': { '/': 2.5, '+': 3, '**': 2.5, '-': 4.5 },
  '/': { '*': 2.5, '%': 3, '-': 4.5, '+': 5 },
  '%': { '/': 3 },
  '**': { '*': 3.5 },
  '<': { '<=': 1.5, '>': 2.5, '>=': 3, '===': 4.5, '!==': 4.5 },
  '<=': { '<': 1.5, '>=': 2.5, '>': 3, '===': 4.5 },
  '>': { '>=': 1.5, '<': 2.5, '<=': 3, '===': 4.5, '!==': 4 },
  '>=': { '>': 1.5, '<=': 2.5, '<': 3, '===': 4.5 },
  '===': { '!==': 3, '<=': 3, '>=': 3, '<': 4, '>': 4, '==': 4 },
  '==': { '!=': 3, '<=': 3, '>=': 3, '<': 4, '>': 4, '===': 4 },
  '!==': { '===': 3, '<': 3.5, '>': 3.5, '<=': 4, '>=': 4 },
  '!=': { '==': 3, '<': 3.5, '>': 3.5, '<=': 4, '>=': 4 },
  '&&': { '||': 2 },
  '||': { '&&': 2, '??': 2 },
  '&': { '&&': 2 },
  '|': { '||': 2 },
  '=': { '+=': 1.8, '-=': 2.5, '*=': 2.5, '&&=': 3, '||=': 3 },
  '+=': { '-=': 1.9, '=': 2.5, '*=': 3 },
  '-=': { '+=': 1.9, '=': 3, '/=': 4 },
  '*=': { '+=': 3, '/=': 2.5, '=': 3.5 },
  '/=': { '*=': 2.5, '%=': 3 },
};
const SIGNS = /^[-+]=?$/;

export function* otherOperators(node: Node, editor: Editor): Iterable<Edit> {
  if (node.type === 'UpdateExpression')
    yield editor.change(node, 'update', 3, node.argument, node.operator === '++' ? '--' : '++');
  if (node.type === 'UpdateExpression' && editor.listing.parentOf(node)?.type !== 'ExpressionStatement')
    yield editor.expand(node, 'update', 2.5, node.argument, ` ${node.operator[0]} 1`);
  if (node.type === 'UpdateExpression')
    for (const { text } of [{ text: '2' }, ...editor.termsFor(node, 'number')])
      yield editor.change(node, 'update', text === '2' ? 3.9 : 4.7, node.argument, ` ${node.operator[0]}= ${text}`);
  if (node.type === 'UnaryExpression' && /[-!]/.test(node.operator))
    yield editor.change(node, node.operator === '-' ? 'sign' : 'condition', 2.4, ...editor.operand(node.argument));
  if (isTest(node, editor.listing) && !isComparison(node))
    yield editor.change(node, 'condition', 3.5, '!', ...editor.operand(node));
  if (node.type === 'BooleanLiteral') yield editor.change(node, 'start-value', 3, String(!node.value));
  if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression' && node.type !== 'AssignmentExpression')
    return;

  for (const [operator, cost] of Object.entries(MEANT[node.operator] ?? {})) {
    const isSign = SIGNS.test(operator) && SIGNS.test(node.operator);
    const plain = node.type === 'AssignmentExpression' ? 'update' : isArithmetic(node) ? 'operator' : 'condition';
    yield editor.edit(
      node,
      editor.roleOf(node) ?? (isSign ? 'sign' : plain),
      cost,
      editor.replaceOperator(node, operator),
    );
  }
}

export function* swaps(node: Node, editor: Editor): Iterable<Edit> {
  const swap = (a: Node, b: Node, cost: number): Edit =>
    editor.edit(a, editor.roleOf(node) ?? 'swapped', cost, editor.replace(a, b), editor.replace(b, a));
  if (node.type === 'BinaryExpression' && node.operator !== '*' && isArithmetic(node)) {
    const isOrdered = node.operator !== '+' || editor.seen.sortOf(node) === 'string';
    const parts = [...editor.operand(node.right), ` ${node.operator} `, ...editor.operand(node.left)];
    if (isOrdered) yield editor.change(node, 'swapped', 1.9, ...parts);
  }
  if (node.type === 'ConditionalExpression') yield swap(node.consequent, node.alternate, 3);
  if (
    node.type === 'MemberExpression' &&
    node.computed &&
    node.object.type === 'MemberExpression' &&
    node.object.computed
  )
    yield { ...swap(node.object.property, node.property, 2), kind: 'index' };

  const members = membersOf(node).slice(0, 6);
  for (const [index, first] of members.entries())
    for (const second of members.slice(index + 1)) yield swap(first, second, 2.2);
}

function membersOf(node: Node): Node[] {
  if (node.type === 'CallExpression') return /^(min|max)$/.test(methodOf(node) ?? '') ? [] : node.arguments;
  if (node.type === 'ArrayExpression' || node.type === 'ArrayPattern')
    return node.elements.flatMap((each) => each ?? []);
  if (node.type === 'TemplateLiteral') return node.expressions;
  if (node.type === 'ArrowFunctionExpression' || node.type === 'FunctionDeclaration') return node.params;
  if (node.type !== 'ObjectExpression') return [];
  return node.properties.flatMap((each) => (each.type === 'ObjectProperty' && !each.shorthand ? each.value : []));
}

export function* brackets(node: Node, editor: Editor): Iterable<Edit> {
  if (node.type === 'CallExpression' && node.arguments.length === 1) {
    const [argument] = node.arguments;
    if (argument?.type === 'BinaryExpression')
      yield editor.expand(
        node,
        'brackets',
        3,
        node.callee,
        '(',
        argument.left,
        `) ${argument.operator} `,
        ...editor.operand(argument.right),
      );
  }
  if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') return;
  const { left, right } = node;
  const operator = ` ${node.operator} `;
  const isSameSort = (inner: Node): boolean => inner.type === node.type && isComparison(inner) === isComparison(node);
  if (isSameSort(left) && 'operator' in left && 'left' in left) {
    const group = ['(', ...editor.operand(left.right), operator, ...editor.operand(right), ')'];
    yield editor.expand(node, 'brackets', 1.8, ...editor.operand(left.left), ` ${left.operator} `, ...group);
  }
  if (left.type === 'BinaryExpression' && left.extra?.parenthesized && isArithmetic(node)) {
    const group = [...editor.operand(left.left), operator, ...editor.operand(right)];
    yield editor.expand(node, 'brackets', 3, '(', ...group, `) ${left.operator} `, ...editor.operand(left.right));
  }
  if (isSameSort(right) && 'operator' in right && 'left' in right) {
    const group = ['(', ...editor.operand(left), operator, ...editor.operand(right.left), ')'];
    yield editor.expand(node, 'brackets', 1.8, ...group, ` ${right.operator} `, ...editor.operand(right.right));
  }
  if (left.type === 'CallExpression' && left.arguments.length === 1 && isArithmetic(node))
    yield editor.change(
      node,
      'brackets',
      3,
      left.callee,
      '(',
      ...editor.operand(left.arguments[0] as Node),
      operator,
      ...editor.operand(right),
      ')',
    );
}
