// Traps for those who bring the habits of another language.
import type { Node } from '@babel/types';
import { isOdd } from '../../values/value.ts';
import type { Edit, Editor } from './editor.ts';

export function* foreignHabits(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const parent = listing.parentOf(node);
  if (node.type === 'SequenceExpression' && parent?.type !== 'ForStatement') {
    const assignments = node.expressions.filter(
      ({ type }) => type === 'AssignmentExpression' || type === 'UpdateExpression',
    );
    const isTuple = node.expressions[0] !== assignments[0] && assignments.length <= 1;
    const asList = `;[${listing.textOf(node).replace(/ *=(?!=) */, '] = [')}]`;
    if (isTuple)
      yield editor.trap(
        node,
        'comma-pair',
        listing.quote(node),
        editor.replace(node, assignments.length > 0 ? asList : asList.slice(1)),
      );
  }
  if (
    node.type === 'LogicalExpression' &&
    node.operator === '||' &&
    node.left.type === 'LogicalExpression' &&
    seen.sortOf(node) === 'number'
  )
    yield editor.trap(
      node,
      'and-or-choice',
      listing.quote(node),
      editor.replace(node, '(', node.left.left, ' ? ', node.left.right, ' : ', node.right, ')'),
    );
  const isError = 'callee' in node && /Error$/.test(listing.textOf(node.callee));
  if (isError && parent && /^(Expression|Return)Statement$/.test(parent.type))
    yield editor.trap(node, 'error-not-thrown', '', editor.replace(parent, 'throw ', node, ';'));
  if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression' && node.left.computed) {
    const { object, property } = node.left;
    if (isOdd(seen.valueOf(object), 'Map'))
      yield editor.trap(
        node,
        'indexed-map',
        listing.quote(object),
        editor.replace(node, object, '.set(', property, ', ', node.right, ')'),
      );
  }
}
