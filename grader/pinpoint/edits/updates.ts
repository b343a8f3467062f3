// A variable that changes at the wrong time, or not at all.
import type { Node } from '@babel/types';
import { endOf, startOf } from '../code/listing.ts';
import { variableOf } from '../code/scope.ts';
import { isLoop, isStep, rootOf, statementsIn, targetsOf } from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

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
    // A parameter is counted down only by a `while`.
    const mayChange = (kindOf(variable, editor) ?? (node.type.startsWith('For') ? 'const' : 'let')) !== 'const';
    if (changed.has(variable) || inside.includes(variable) || !mayChange) continue;
    const isTested =
      'test' in node && node.test && listing.within(node.test).some((each) => variableOf(each, listing) === variable);
    const newValues = editor.termsFor(node.body.body.at(-1) ?? node, 'number').map(({ text }) => ` = ${text}`);
    const steps = ['++', '--', ...editor.termsFor(node.body, 'number').map(({ text }) => ` += ${text}`), ...newValues];
    for (const step of steps)
      yield editor.edit(
        isTested ? node : (node.body.body.at(-1) ?? node),
        isTested ? 'loop-step' : 'missing-update',
        step.length === 2 ? 3 : 4,
        editor.insertAt(node, endOf(node.body) - 1, `;${variable.name}${step};\n`),
      );
  }
}

function kindOf(variable: Node, { listing }: Editor): string | undefined {
  const declaration = listing.around(variable)[2];
  return declaration?.type === 'VariableDeclaration' ? declaration.kind : undefined;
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

export function* reversedUpdates(node: Node, editor: Editor): Iterable<Edit> {
  const siblings: Node[] = statementsIn(editor.listing.parentOf(node)) ?? [];
  const run = siblings.slice(siblings.indexOf(node)).slice(0, 3);
  const [, second, third] = run;
  if (
    second &&
    third &&
    run.every((each) => each.type === 'ExpressionStatement' && each.expression.type === 'AssignmentExpression')
  )
    yield editor.edit(second, 'uses-new-value', 3, editor.replace(node, third, ';'), editor.replace(third, node, ';'));
}

export function* missingResets(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (node.type !== 'VariableDeclarator' || !node.init || !/Literal|Array|Unary/.test(node.init.type)) return;
  const declaration = listing.parentOf(node) as Node;
  if (!isStep(declaration, listing)) return;
  const changes = listing.nodes.filter((each) =>
    targetsOf(each).some((target) => variableOf(rootOf(target), listing) === node.id),
  );
  const loops = new Set(changes.flatMap((change) => listing.around(change).filter(isLoop)));
  for (const [index, loop] of [...loops].entries()) {
    const { body } = loop;
    if (body.type !== 'BlockStatement' || listing.around(node).includes(body)) continue;
    yield editor.edit(node, 'never-reset', 2.5, editor.insertAt(node, startOf(body) + 1, '\nlet ', node, ';'));
    if (index > 0) yield editor.edit(loop, 'used-again', 2.4, editor.insertAt(node, startOf(loop), node, ';\n'));
  }
}
