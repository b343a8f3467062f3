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
  targetsOf,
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
    yield editor.edit(
      alternate,
      'branches',
      3,
      editor.replace(node, '{ if (', test, ') ', consequent, '\n', alternate, ' }'),
    );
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

/** A variable that a loop never moves on, or a record that is beaten and not kept. */
export function* missingUpdates(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (node.type === 'IfStatement' && node.test.type === 'BinaryExpression' && node.test.right.type === 'Identifier')
    yield editor.edit(
      node,
      'missing-update',
      3,
      editor.replace(node.consequent, '{ ', node.test.right, ' = ', node.test.left, '; ', node.consequent, ' }'),
    );
  if (
    node.type === 'IfStatement' &&
    node.consequent.type === 'BlockStatement' &&
    listing.textOf(node.consequent).includes('splice')
  )
    for (const { text } of editor.termsFor(node, 'number').slice(0, 2))
      yield editor.edit(
        node.consequent.body[0] ?? node,
        'missing-update',
        3,
        editor.insertAt(node, endOf(node.consequent) - 1, `;${text}--;\n`),
      );
  if (node.type === 'DoWhileStatement')
    yield editor.edit(node.test, 'loop-end', 2.5, editor.replace(node, 'while (', node.test, ') ', node.body));
  if (!isLoop(node) || node.body.type !== 'BlockStatement') return;

  const inside = listing.within(node);
  const changed = new Set(inside.flatMap(targetsOf).map((target) => variableOf(target, listing)));
  const read = new Set(
    inside.flatMap((each) => (editor.seen.sortOf(each) === 'number' && variableOf(each, listing)) || []),
  );
  for (const variable of read) {
    if (changed.has(variable) || inside.includes(variable) || isConstant(variable, editor)) continue;
    const isTested =
      'test' in node && node.test && listing.within(node.test).some((each) => variableOf(each, listing) === variable);
    const steps = ['++', '--', ...editor.termsFor(node.body, 'number').map(({ text }) => ` += ${text}`)];
    for (const step of steps)
      yield editor.edit(
        node,
        isTested ? 'loop-step' : 'missing-update',
        step.length === 2 ? 3 : 4,
        editor.insertAt(node, endOf(node.body) - 1, `;${variable.name}${step};\n`),
      );
  }
}

function isConstant(variable: Node, { listing }: Editor): boolean {
  const declaration = listing.around(variable)[2];
  return declaration?.type === 'VariableDeclaration' && declaration.kind === 'const';
}

/** The second of two assignments uses what the first has just overwritten. */
export function* updatesAtOnce(node: Node, editor: Editor): Iterable<Edit> {
  const siblings: Node[] = statementsIn(editor.listing.parentOf(node)) ?? [];
  const next = siblings[siblings.indexOf(node) + 1];
  const [first, second] = [node, next].map(
    (each) =>
      each?.type === 'ExpressionStatement' && each.expression.type === 'AssignmentExpression' && each.expression,
  );
  if (!first || !second || !next) return;
  yield editor.edit(
    next,
    'uses-new-value',
    2.2,
    editor.replace(node, '{ const next = ', first.right, '; ', second, '; ', first.left, ` ${first.operator} next; }`),
    editor.remove(next),
  );
}
