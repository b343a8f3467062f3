// The code with a probe on every step and value, so that a run of it can be watched. See `Probes`.
import type { Node } from '@babel/types';
import { childrenInOrder, endOf, type ListedFile, type Listing, startOf } from './listing.ts';
import {
  isArithmetic,
  isFunction,
  isLoop,
  isPure,
  isStep,
  isValue,
  statementsIn,
  targetsIn,
  targetsOf,
} from './shapes.ts';

export function withProbes({ code, program }: ListedFile, listing: Listing): string {
  const id = (node: Node): number => listing.idOf(node);
  const logs = (targets: Node[]): string[] =>
    targets.filter((each) => isPure(each, listing)).map((each) => `$log(${id(each)},${listing.textOf(each)})`);

  function inner(node: Node): string {
    let text = '';
    let position = startOf(node);
    for (const child of childrenInOrder(node)) {
      text += code.slice(position, startOf(child)) + probed(child, node);
      position = endOf(child);
    }
    return text + code.slice(position, endOf(node));
  }

  function probed(node: Node, parent: Node): string {
    const text = isStep(node, listing)
      ? step(node, parent)
      : isValue(node, listing)
        ? value(node, parent)
        : inner(node);
    if (!(isLoop(parent) || isFunction(parent)) || parent.body !== node) return text;
    const turn = [`$turn(${id(parent)})`, ...logs(givenEachTurn(parent))].join();
    if (isLoop(parent)) return `{${turn};${text}}`;
    return node.type === 'BlockStatement' ? `{${turn};${text.slice(1)}` : `(${turn},$log(${id(node)},(${text})))`;
  }

  function step(node: Node, parent: Node): string {
    const stored = node.type === 'ExpressionStatement' ? targetsOf(node.expression) : targetsIn(node);
    const opening = isLoop(node) ? `$log(${id(node)},null);` : '';
    const text = `$start(${id(node)});${opening}${inner(node)};${logs(stored).join()};`;
    return statementsIn(parent) ? text : `{${text}}`;
  }

  function value(node: Node, parent: Node): string {
    const key = parent.type === 'ObjectProperty' && parent.shorthand ? `${listing.textOf(node)}:` : '';
    if (node.type === 'BinaryExpression' && isArithmetic(node))
      return ` $combine(${id(node)},${inner(node)},${id(node.left)},${id(node.right)})`;
    if (node.type === 'AssignmentExpression' && /^[-+*/]=/.test(node.operator) && isPure(node.left, listing))
      return ` $combine(${id(node)},(${before(node.left)},${inner(node)}),${id(node.left)},${id(node.right)})`;
    const old = node.type === 'UpdateExpression' && isPure(node.argument, listing) ? `${before(node.argument)},` : '';
    return `${key} $see(${id(node)},(${old}${inner(node)}))`;
  }

  const before = (target: Node): string => `$see(${id(target)},${inner(target)})`;

  return inner(program);
}

function givenEachTurn(repeated: Node): Node[] {
  if (isFunction(repeated)) return repeated.params.flatMap(targetsIn);
  if (repeated.type === 'ForOfStatement' || repeated.type === 'ForInStatement') return targetsIn(repeated.left);
  if (repeated.type !== 'ForStatement' || !repeated.init) return [];
  return [...targetsIn(repeated.init), ...targetsOf(repeated.init)];
}
