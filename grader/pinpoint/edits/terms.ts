// Another number or variable, a term too many, and a term too few.
import type { Node } from '@babel/types';
import { mentionsOf, variableOf } from '../code/scope.ts';
import { isArithmetic, isComparison, isValue, propertyOf, receiverOf, targetsOf } from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

const isStartValue = (node: Node, { listing }: Editor): boolean => {
  const parent = listing.parentOf(node);
  const isSeed = parent?.type === 'CallExpression' && propertyOf(parent.callee) === 'reduce';
  const declaration = parent?.type === 'VariableDeclarator' ? listing.parentOf(parent) : undefined;
  return isSeed || (declaration?.type === 'VariableDeclaration' && declaration.kind !== 'const');
};

export function* otherNumbers(node: Node, editor: Editor): Iterable<Edit> {
  if (!isValue(node, editor.listing)) return;
  if (isStartValue(node, editor) && editor.seen.sortOf(node) === 'number') {
    const lists = editor.termsFor(node, 'list').map(({ text }) => `${text}[0]`);
    const wasConstant =
      node.type !== 'Identifier' && node.type !== 'BinaryExpression' && node.type !== 'CallExpression';
    for (const start of ['0', '1', '-1', 'Infinity', '-Infinity', ...lists])
      yield editor.change(node, 'start-value', wasConstant ? 1.7 : 4, start);
  }
  if (node.type === 'BigIntLiteral')
    for (const step of [1n, -1n]) yield editor.expand(node, 'number', 2.5, `${BigInt(node.value) + step}n`);
  if (node.type !== 'NumericLiteral') return;

  const { value } = node;
  const kind = isStartValue(node, editor) ? 'start-value' : 'number';
  const costs: [number[], number][] = [
    [Number.isInteger(value) ? [value + 1, value - 1] : [], 2.3],
    [editor.numbers, 3.8],
    [value >= 10 ? [value * 10, value / 10] : [], 3],
    [[0, 1, 2, 0.5, -value, value * 2, value / 2, value * 10, value / 10, value + 2, value - 2], 4],
    [[value * 4, value * 100, value / 100, value * 1e4, value / 1e4, value / 1e8], 4.5],
  ];
  for (const [numbers, cost] of costs)
    for (const number of numbers)
      if (number !== value)
        yield editor.change(node, kind, cost, number < 0 ? ' ' : '', String(Number(number.toPrecision(12))));
}

export function* otherTerms(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const parent = listing.parentOf(node);
  const isTarget =
    parent?.type === 'UpdateExpression' || (parent?.type === 'AssignmentExpression' && parent.left === node);
  if (!isValue(node, listing) && !(isTarget && node.type === 'Identifier')) return;
  const isShorthand = parent?.type === 'ObjectProperty' && parent.shorthand;
  const key = isShorthand ? `${listing.textOf(node)}: ` : '';
  const sort = seen.sortOf(isTarget ? parent : node);
  if (!sort || parent?.type === 'ExpressionStatement') return;

  const cost =
    node.type === 'Identifier' ? 2.6 : node.type === 'MemberExpression' || node.type.endsWith('Literal') ? 3.6 : 5;
  // A list that grows as it is walked can fill the memory faster than it uses fuel.
  const isChanged = listing
    .around(node)
    .slice(1, 3)
    .some((each) => targetsOf(each).includes(node));
  const walked = listing
    .around(node)
    .flatMap((each) => (isChanged && each.type === 'ForOfStatement' ? listing.textOf(each.right) : []));
  for (const { text, isCompound } of editor.termsFor(node, sort === 'nothing' ? 'number' : sort))
    if (!walked.includes(text)) yield editor.change(node, 'variable', cost + (isCompound ? 0.6 : 0), key, text);
  if (node.type === 'Identifier' && sort === 'number' && !isTarget)
    for (const number of ['0', '1', '2']) yield editor.change(node, 'variable', 4.8, key, number);
  if (node.type !== 'Identifier' || isTarget || (sort !== 'number' && sort !== 'list')) return;

  // An index for its item, or a whole list for one of its items.
  const indexes =
    sort === 'number'
      ? [node.name]
      : editor.termsFor(node, 'number').flatMap(({ text, isCompound }) => (isCompound ? [] : text));
  const lists = sort === 'list' ? [node.name] : editor.termsFor(node, 'list').map(({ text }) => text);
  for (const list of lists)
    for (const index of indexes) yield editor.change(node, 'variable', 3, key, `${list}[${index}]`);
  if (sort === 'list') yield editor.change(node, 'missing-part', 2.5, key, node, '.length');
}

export function* fewerTerms(node: Node, editor: Editor): Iterable<Edit> {
  const keep = (part: Node, cost: number): Edit => editor.change(node, 'extra-part', cost, ...editor.operand(part));
  if (node.type === 'LogicalExpression' || (node.type === 'BinaryExpression' && isArithmetic(node))) {
    const isByOne = node.right.type === 'NumericLiteral' && node.right.value === 1;
    yield keep(node.left, isByOne ? 1.6 : 2.8);
    yield keep(node.right, 2.9);
  }
  if (node.type === 'ConditionalExpression') yield* [keep(node.consequent, 4), keep(node.alternate, 4)];
  if (node.type === 'MemberExpression' && isValue(node, editor.listing)) yield keep(node.object, 4);
  if (node.type === 'MemberExpression' && node.computed && isValue(node, editor.listing)) yield keep(node.property, 3);
  if (node.type !== 'CallExpression') return;
  const receiver = receiverOf(node);
  for (const argument of node.arguments.slice(0, 2)) yield keep(argument, 2.7);
  if (receiver && editor.seen.sortOf(receiver) !== 'record') yield keep(receiver, 2.7);
}

const WRAPPERS: Record<string, number> = {
  abs: 2.9,
  floor: 3,
  sqrt: 3.4,
  round: 3.6,
  trunc: 3.8,
  ceil: 3.8,
  exp: 4.5,
  log: 4.5,
};

/** The same change would be more natural where the variable is given its one value, or once the sum is complete. */
function isRoundabout(node: Node, { listing }: Editor): boolean {
  const parent = listing.parentOf(node);
  if (parent?.type === 'AssignmentExpression') return parent.operator === '+=';
  const variable = variableOf(node, listing);
  const isAssigned = (mention: Node): boolean => targetsOf(listing.parentOf(mention) as Node).includes(mention);
  return (
    !!variable &&
    listing.parentOf(variable)?.type === 'VariableDeclarator' &&
    !mentionsOf(variable, listing).some(isAssigned)
  );
}

export function* moreTerms(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const parent = listing.parentOf(node) as Node;
  if (!isValue(node, listing) || seen.sortOf(node) !== 'number') return;
  if (/^(Assignment|Update)Expression|Literal$/.test(node.type) || parent.type === 'ExpressionStatement') return;
  const key = parent.type === 'ObjectProperty' && parent.shorthand ? `${listing.textOf(node)}: ` : '';
  const role = editor.roleOf(node);
  const isCount =
    Number.isInteger(seen.valueOf(node)) &&
    (role !== undefined || propertyOf(node) === 'length' || parent.type === 'CallExpression');
  const extra =
    (isArithmetic(parent) ? 0.4 : 0) +
    (isRoundabout(node, editor) ? 0.5 : 0) +
    (role === 'index' || role === 'loop-step' ? 1.5 : 0);
  const it = editor.operand(node);
  const add = (cost: number, ...parts: (string | Node)[]): Edit =>
    editor.expand(node, 'missing-part', cost + extra, key, ...it, ...parts);

  for (const step of [' + 1', ' - 1'])
    yield editor.expand(node, 'missing-part', isCount || isComparison(parent) ? 2.4 : 4.2, key, ...it, step);
  yield editor.expand(node, 'sign', 3.6 + extra, key, '-', ...it);
  yield* [add(3.3, ' ** 2'), add(4, ' / 2'), add(3.8, ' * 2')];
  yield editor.expand(node, 'missing-part', 5 + extra, key, '1 / ', ...it);
  for (const [name, cost] of Object.entries(WRAPPERS))
    yield editor.change(node, 'missing-part', cost + extra, key, `Math.${name}(`, node, ')');
  for (const number of editor.numbers)
    for (const operator of '*/%+-')
      yield add(operator === '*' || operator === '/' ? 4.9 : 5.8, ` ${operator} ${number}`);
  for (const { text, isCompound } of editor.termsFor(node, 'number')) {
    const isLength = /^n$|length|count/i.test(text);
    for (const operator of '/*-+')
      yield add(isLength && operator === '/' ? 3.4 : isCompound ? 5.2 : 4.6, ` ${operator} ${text}`);
  }
  for (const { text, isCompound } of editor.termsFor(node, 'function'))
    if (!isCompound) yield editor.change(node, 'missing-part', 4 + extra, key, `${text}(`, node, ')');
}
