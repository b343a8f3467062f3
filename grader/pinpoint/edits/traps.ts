// Code that does not mean what it seems to, each with the edit that makes it mean that.
import type { Node } from '@babel/types';
import { isCollection } from '../../values/value.ts';
import { endOf, startOf } from '../code/listing.ts';
import { mentionsOf, resultsOf, variableOf } from '../code/scope.ts';
import {
  isComparison,
  isFunction,
  isLoop,
  isTest,
  methodOf,
  receiverOf,
  statementsIn,
  targetsIn,
} from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

function isCondition(node: Node, editor: Editor): boolean {
  const parent = editor.listing.parentOf(node);
  const isPart =
    parent?.type === 'LogicalExpression' || (parent?.type === 'UnaryExpression' && parent.operator === '!');
  return isTest(node, editor.listing) || (isPart && isCondition(parent, editor));
}

export function* conditionTraps(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const code = listing.quote(node);
  if (node.type === 'AssignmentExpression' && node.operator === '=' && isCondition(node, editor))
    yield editor.trap(node, 'assigns-in-condition', code, editor.replaceOperator(node, '==='));
  const isLookedAt = /^(Identifier|MemberExpression)$/.test(node.type) && isCondition(node, editor);
  const sort =
    node.type === 'Identifier' && isLookedAt
      ? editor.sortOfVariable(variableOf(node, listing) ?? node)
      : seen.sortOf(node);
  if (isLookedAt && sort === 'number')
    yield editor.trap(node, 'zero-is-false', code, editor.replace(node, '(', node, ' != null)'));
  if (seen.sortOf(node) === 'list' && node.type === 'Identifier' && isCondition(node, editor))
    yield editor.trap(node, 'list-as-condition', code, editor.replace(node, node, '.length'));
  if (
    node.type === 'LogicalExpression' &&
    (node.right.type.endsWith('Literal') ||
      (node.right.type === 'Identifier' &&
        editor.sortOfVariable(variableOf(node.right, listing) ?? node.right) === 'number'))
  ) {
    const comparison = listing.within(node.left).findLast(isComparison);
    if (comparison?.type === 'BinaryExpression')
      yield editor.trap(
        node,
        'bare-alternative',
        code,
        editor.replace(node.right, comparison.left, ` ${comparison.operator} `, node.right),
      );
  }
  if (node.type !== 'BinaryExpression') return;

  const { left, right, operator } = node;
  if (operator === 'in' && seen.sortOf(right) === 'list')
    yield editor.trap(node, 'in-list', code, editor.replace(node, ...editor.operand(right), '.includes(', left, ')'));
  if (operator === 'in' && isCollection(seen.valueOf(right)))
    yield editor.trap(
      node,
      'in-collection',
      listing.quote(right),
      editor.replace(node, ...editor.operand(right), '.has(', left, ')'),
    );
  if (!isComparison(node)) return;
  const not = operator.startsWith('!') ? '!' : '';
  if (listing.parentOf(node)?.type === 'ExpressionStatement' && operator.startsWith('='))
    yield editor.trap(node, 'compares-only', code, editor.replaceOperator(node, '='));
  if (/^(Number\.)?NaN$/.test(listing.textOf(right)))
    yield editor.trap(node, 'compared-with-nan', code, editor.replace(node, `${not}Number.isNaN(`, left, ')'));
  if (
    left.type === 'BinaryExpression' &&
    isComparison(left) &&
    !left.extra?.parenthesized &&
    seen.sortOf(right) !== 'boolean'
  )
    yield editor.trap(
      node,
      'chained-comparison',
      code,
      editor.replace(node, '(', left, ' && ', left.right, ` ${operator} `, right, ')'),
    );
  if (seen.sortOf(left) === 'list' && seen.sortOf(right) === 'list' && /^[=!]/.test(operator))
    yield editor.trap(
      node,
      'lists-compared',
      code,
      editor.replace(node, 'String(', left, `) ${operator} String(`, right, ')'),
    );
}

export function* arithmeticTraps(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  const { code } = listing.fileOf(node);
  if (node.type === 'BinaryExpression' && node.operator === '^')
    yield editor.trap(node, 'caret-power', '^', editor.replaceOperator(node, '**'));
  if (node.type === 'AssignmentExpression' && node.right.type !== 'NumericLiteral') {
    const sign = /^=[-+](?= )|^=\+/.exec(code.slice(startOf(node.right) - 1))?.[0];
    const span = { start: startOf(node.right) - 1, end: startOf(node.right) + 1 };
    if (sign) yield editor.trap(node, 'sign-after-equals', sign, editor.splice(node, span, [`${sign[1]}=`]));
  }
  if (!/^(Return|Expression)Statement|VariableDeclaration$/.test(node.type) || code[endOf(node) - 1] === ';') return;
  const divisor = /^ *\/\/ *([\w.]+|\(.*\));? *$/m.exec(code.slice(endOf(node), code.indexOf('\n', endOf(node))));
  const value = listing
    .within(node)
    .find((each) => each.end === node.end && /(?<!Assignment)Expression$|Identifier/.test(each.type));
  if (divisor && value)
    yield editor.trap(node, 'comment-division', '//', editor.replace(value, 'Math.floor(', value, ` / ${divisor[1]})`));
}

export function* layoutTraps(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  const siblings: Node[] = statementsIn(listing.parentOf(node)) ?? [];
  const below = siblings.slice(siblings.indexOf(node) + 1);
  const [next] = below;
  if (!next) return;
  const gap = { start: endOf(node), end: startOf(next) };
  if (node.type === 'ReturnStatement' && listing.textOf(node) === 'return')
    yield editor.trap(node, 'return-line-break', 'return', editor.splice(node, gap, [' ']));

  const body = node.type === 'IfStatement' ? (node.alternate ?? node.consequent) : isLoop(node) ? node.body : undefined;
  if (!body || body.type === 'BlockStatement' || body.type === 'IfStatement') return;
  const keyword = /^\w+/.exec(listing.textOf(node))?.[0] ?? '';
  if (body.type === 'EmptyStatement') return yield editor.trap(node, 'empty-body', keyword, editor.replace(body, ''));
  const firstOutside = below.findIndex((each) => (each.loc?.start.column ?? 0) <= (node.loc?.start.column ?? 0));
  const last = below.slice(0, firstOutside < 0 ? undefined : firstOutside).at(-1);
  if (last)
    yield editor.trap(
      next,
      'missing-braces',
      keyword,
      editor.replace(body, '{ ', body),
      editor.insertAt(node, endOf(last), ' }'),
    );
}

/** As an index, the text "0" does as well as the number. */
function isOnlyAnIndex(name: Node | undefined, { listing }: Editor): boolean {
  const variable = variableOf(name, listing);
  const uses = variable ? mentionsOf(variable, listing).filter((each) => each !== name) : [];
  return uses.every((use) => {
    const parent = listing.parentOf(use);
    return parent?.type === 'MemberExpression' && parent.property === use;
  });
}

export function* listTraps(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  if (
    node.type === 'ForInStatement' &&
    seen.sortOf(node.right) !== 'record' &&
    !isOnlyAnIndex(targetsIn(node.left)[0], editor)
  ) {
    const keyword = { start: endOf(node.left), end: startOf(node.right) };
    const list = listing.quote(node.right);
    yield editor.trap(node, 'for-in', list, editor.splice(node, keyword, [' of ']));
    yield editor.trap(
      node,
      'for-in',
      list,
      editor.splice(node, keyword, [' of ']),
      editor.replace(node.right, node.right, '.keys()'),
    );
  }
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return;
  const method = methodOf(node) ?? '';
  const receiver = receiverOf(node) as Node;
  const [first] = node.arguments;
  const isSort = method === 'sort' || method === 'toSorted';
  if (isSort && !first)
    yield editor.trap(node, 'sorts-as-text', method, editor.replace(node, node.callee, '((a, b) => a - b)'));
  if (
    /^(sort|reverse)$/.test(method) &&
    receiver.type === 'Identifier' &&
    listing.parentOf(node)?.type !== 'ExpressionStatement'
  )
    yield editor.trap(
      node,
      'sorts-in-place',
      `${receiver.name}.${method}`,
      editor.replace(receiver, receiver, '.slice()'),
    );
  if (/^(min|max|hypot)$/.test(method) && first && seen.sortOf(first) === 'list')
    yield editor.trap(node, 'list-as-argument', listing.quote(node.callee), editor.replace(first, '...', first));
  if (method === 'fill' && first && /list|record/.test(seen.sortOf(first) ?? ''))
    yield editor.trap(node, 'shared-rows', method, editor.replace(node, node.callee, '(0).map(() => (', first, '))'));
  if (!isFunction(first) || first.body.type !== 'BlockStatement') return;

  const results = resultsOf(first, listing);
  const last = first.body.body.at(-1);
  if (
    method !== 'forEach' &&
    results.length === 0 &&
    last?.type === 'ExpressionStatement' &&
    seen.sortOf(receiver) === 'list'
  )
    yield editor.trap(last, 'callback-returns-nothing', method, editor.insertAt(last, startOf(last), 'return '));
  const result = results.find((each) => seen.has(each));
  if (method === 'forEach' && result) {
    const loop = [
      'for (const [',
      first.params[1] ?? '',
      ', ',
      first.params[0] ?? '',
      '] of ',
      receiver,
      '.entries()) ',
      first.body,
    ];
    yield editor.trap(result, 'return-in-for-each', method, editor.replace(node, ...loop));
  }
}
