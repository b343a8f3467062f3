// Code that ran on the failing case, and that cannot do what it was written for.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { isOdd } from '../../values/value.ts';
import type { Listing } from '../code/listing.ts';
import { calleeOf, resultsOf, variableOf } from '../code/scope.ts';
import { isArithmetic, isComparison, isPrint, isTest, methodOf, rootOf, targetsOf } from '../code/shapes.ts';
import type { Scene } from '../scene.ts';
import { originOf } from './origins.ts';

const GIVES_A_NEW_VALUE =
  /^(to[A-Z]\w+|trim\w*|replace\w*|slice|concat|filter|split|join|pad\w+|abs|floor|ceil|round|sqrt|pow|max|min)$/;

export function findNoEffect({ listing, observed: { end }, isSuspect }: Scene): Remark | undefined {
  for (const node of listing.nodes.filter((each) => end.has(each) && isSuspect(each))) {
    const at = listing.lineOf(node);
    if (node.type === 'ExpressionStatement' && onlyGivesAValue(node.expression, listing))
      return { id: 'thrown-away', at, code: listing.quote(node.expression) };
    const parent = listing.parentOf(node) as Node;
    const isOrdered = parent.type === 'BinaryExpression' && /^[<>]=?$/.test(parent.operator);
    if (isOrdered && node.type === 'Identifier' && isOdd(end.valueOf(node), 'undefined')) {
      const [origin, remark] = originOf(node, end) ?? [];
      return origin && remark && isSuspect(origin)
        ? { ...remark, at: listing.lineOf(origin) }
        : { id: 'compared-with-nothing', at, name: node.name };
    }
    const isUsedAsValue = isComparison(parent) || (isTest(node, listing) && !isParameter(node, listing));
    if (
      end.sortOf(node) === 'function' &&
      isUsedAsValue &&
      !/undefined|null/.test(listing.textOf(parent).split('\n')[0] ?? '')
    )
      return { id: 'not-called', at, name: listing.quote(node) };
  }
  return undefined;
}

function isParameter(node: Node, listing: Listing): boolean {
  const variable = variableOf(node, listing);
  const owner = variable && listing.parentOf(variable);
  return !!owner && 'params' in owner && (owner.params as Node[]).includes(variable);
}

function onlyGivesAValue(expression: Node, listing: Listing): boolean {
  if (isArithmetic(expression) || GIVES_A_NEW_VALUE.test(methodOf(expression) ?? ''))
    return listing.within(expression).flatMap(targetsOf).length === 0;
  const fn = calleeOf(expression, listing);
  if (!fn || resultsOf(fn, listing).length === 0) return false;
  const inside = listing.within(fn.body);
  const isOwn = (target: Node): boolean =>
    target.type === 'Identifier' && inside.includes(variableOf(rootOf(target), listing) as Node);
  const hasEffect = (node: Node): boolean =>
    isPrint(node, listing) ||
    node.type === 'ThrowStatement' ||
    !targetsOf(node).every(isOwn) ||
    (calleeOf(node, listing) ?? fn) !== fn;
  // A call at the foot of a module is the student's own test of it.
  const isTrial =
    listing.around(expression)[2]?.type === 'Program' && listing.parentOf(fn)?.type === 'ExportNamedDeclaration';
  return !isTrial && !inside.some(hasEffect);
}
