// A statement too many, too few, or in the wrong place.
import type { Node, Statement } from '@babel/types';
import { endOf, startOf } from '../code/listing.ts';
import { variableOf } from '../code/scope.ts';
import {
  functionAround,
  isFunction,
  isLoop,
  isPrint,
  isStep,
  receiverOf,
  rootOf,
  statementsIn,
  targetsIn,
} from '../code/shapes.ts';
import { TURN } from '../code/splice.ts';
import type { Edit, Editor } from './editor.ts';

export function* returns(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (node.type === 'ExpressionStatement' && functionAround(node, listing)) {
    const { expression } = node;
    const value = isPrint(expression, listing) ? expression.arguments.at(-1) : expression;
    if (value)
      yield editor.edit(
        node,
        'missing-return',
        value.type === 'AssignmentExpression' ? 3.2 : 1.6,
        editor.replace(node, 'return ', value, ';'),
      );
  }
  const last = isFunction(listing.parentOf(node)) ? statementsIn(node)?.at(-1) : undefined;
  if (!last || last.type === 'ReturnStatement') return;
  const names = [...editor.variablesFor(last), ...targetsIn(last)].map((variable) => listing.textOf(variable));
  const lengths = editor.termsFor(last, 'list').map(({ text }) => `${text}.length`);
  for (const value of [...names, 'true', 'false', '0', '-1', 'null', ...lengths])
    yield editor.edit(
      /^(Expression|Variable)/.test(last.type) ? last : node,
      'missing-return',
      2.5,
      editor.insertAt(last, endOf(last), `\nreturn ${value};`),
    );
}

export function* unusedResults(node: Node, editor: Editor): Iterable<Edit> {
  if (node.type !== 'ExpressionStatement') return;
  const { expression } = node;
  if (/^(Assignment|Update)/.test(expression.type) || isPrint(expression, editor.listing)) return;
  const mentioned = editor.listing.within(expression).filter((each) => variableOf(each, editor.listing));
  const names = new Set(
    [rootOf(receiverOf(expression)) ?? [], ...mentioned].flat().map((each) => editor.listing.textOf(each)),
  );
  for (const name of names)
    yield editor.edit(node, 'result-unused', 2, editor.insertAt(node, startOf(node), `${name} = `));
}

export function* startValues(node: Node, editor: Editor): Iterable<Edit> {
  if (node.type !== 'VariableDeclaration' || !isStep(node, editor.listing)) return;
  for (const declarator of node.declarations.filter(({ init }) => !init))
    for (const value of ['0', '1', '[]', "''", 'Infinity', '-Infinity'])
      yield editor.edit(node, 'start-value', 1.5, editor.insertAt(node, endOf(declarator), ` = ${value}`));
}

export function* extraLines(node: Node, editor: Editor): Iterable<Edit> {
  if (!isStep(node, editor.listing) || /Declaration$/.test(node.type)) return;
  const isExtraPrint = node.type === 'ExpressionStatement' && isPrint(node.expression, editor.listing);
  yield editor.edit(node, 'extra-line', isExtraPrint ? 1.5 : 3.7, editor.remove(node));
}

export function* branches(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (node.type === 'BreakStatement' || node.type === 'ContinueStatement')
    yield editor.edit(
      node,
      'loop-exit',
      2.5,
      editor.replace(node, node.type === 'BreakStatement' ? 'continue;' : 'break;'),
    );
  if (node.type === 'SwitchCase' && node.consequent.length > 0)
    yield editor.edit(node.consequent.at(-1) as Node, 'loop-exit', 2.5, editor.insertAt(node, endOf(node), '; break;'));
  if (node.type !== 'IfStatement') return;
  const { test, consequent, alternate } = node;
  const siblings = statementsIn(listing.parentOf(node)) ?? [];
  const next = siblings[siblings.indexOf(node) + 1];
  const lastBranch = listing.within(node).findLast((each) => each.type === 'IfStatement' && each.end === node.end);
  const hasOpenEnd = lastBranch?.type === 'IfStatement' && !lastBranch.alternate;
  if (next && hasOpenEnd) yield editor.edit(next, 'branches', 3, editor.insertAt(next, startOf(next), 'else '));
  if (alternate) {
    const keyword = { start: endOf(consequent), end: startOf(alternate) };
    yield editor.edit(alternate, 'branches', 3, editor.splice(node, keyword, [';\n']));
    yield editor.edit(alternate, 'extra-line', 3.6, editor.replace(alternate, '{}'));
    yield editor.edit(
      node,
      'branches',
      3.2,
      editor.replace(consequent, alternate),
      editor.replace(alternate, '{ ', consequent, ' }'),
    );
  } else yield editor.edit(node, 'branches', 4, editor.replace(node, 'while (', test, `) {${TURN}`, consequent, ' }'));
  yield editor.edit(node, 'condition', 4.2, editor.replace(test, 'true'));
  if (listing.around(node).some(isLoop))
    for (const exit of listing.around(node).find(isLoop)?.type.startsWith('For') ? ['break', 'continue'] : ['break'])
      yield editor.edit(node, 'loop-exit', 3.8, editor.replace(consequent, '{ ', consequent, `\n${exit}; }`));

  // One branch of a chain can take the cases of a later one.
  for (let later = alternate; later?.type === 'IfStatement'; later = later.alternate)
    yield editor.edit(node, 'branches', 3.4, editor.replace(test, '(', test, ') && !(', later.test, ')'));
}

const blocksOf = (node: Node | undefined): Node[] => {
  if (node?.type === 'IfStatement') return node.alternate ? [node.consequent, node.alternate] : [node.consequent];
  return isLoop(node) ? [node.body] : [];
};

export function* moves(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (!isStep(node, listing) || node.type === 'ExportNamedDeclaration') return;
  const move = (kind: 'belongs-outside' | 'belongs-inside' | 'line-order', cost: number, position: number): Edit =>
    editor.edit(node, kind, cost, editor.remove(node), editor.insertAt(node, position, '\n', node, ';\n'));

  const enclosing = listing.around(node).slice(1);
  const owners = enclosing.slice(
    0,
    enclosing.findIndex((each) => isFunction(each) || each.type === 'Program'),
  );
  for (const [depth, owner] of owners
    .filter((each) => blocksOf(each).length > 0 && statementsIn(listing.parentOf(each)))
    .entries()) {
    yield move('belongs-outside', 2.7 + depth / 4, endOf(owner));
    yield move('belongs-outside', 2.8 + depth / 4, startOf(owner));
  }

  const siblings = statementsIn(listing.parentOf(node)) ?? [];
  const place = siblings.indexOf(node as Statement);
  for (const [index, other] of siblings.entries()) {
    const distance = Math.abs(index - place);
    if (distance === 0 || distance > 4 || !isStep(other, listing)) continue;
    const isBelow = index > place;
    if (index !== place - 1) yield move('line-order', 3 + distance / 4, isBelow ? endOf(other) : startOf(other));
    for (const block of blocksOf(other).filter(({ type }) => type === 'BlockStatement'))
      yield move('belongs-inside', 2.6 + distance / 4, isBelow ? startOf(block) + 1 : endOf(block) - 1);
  }
}
