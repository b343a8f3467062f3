// Where a bad value began: it is followed back from where it showed to the first expression that gave it.
import type { Function as FunctionNode, Identifier, MemberExpression, Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { isFields, isOdd, numberIn, type Value } from '../../values/value.ts';
import { calleeOf, functionNameOf, mentionsOf, resultsOf, variableOf } from '../code/scope.ts';
import { isFunction, propertyOf, receiverOf, statementsIn } from '../code/shapes.ts';
import { lengthOf, type Snapshot } from '../snapshot.ts';

/** A remark, with the code that it is about. */
export type Origin = [Node, Remark] | undefined;

const MAX_NAMES = 8;

export const isNothing = (value: Value | undefined): boolean => value === null || isOdd(value, 'undefined');
export const isNaNValue = (value: Value | undefined): boolean => isOdd(value, 'NaN');
export const isInfinite = (value: Value | undefined): boolean => Math.abs(numberIn(value) ?? 0) === Infinity;

/** Follows the undefined, null, NaN or infinity that `node` gave. */
export function originOf(node: Node, seen: Snapshot, path: Node[] = []): Origin {
  if (path.includes(node)) return undefined;
  const follow = (next: Node | null | undefined): Origin => (next ? originOf(next, seen, [...path, node]) : undefined);
  switch (node.type) {
    case 'MemberExpression':
      return ofMember(node, seen, follow);
    case 'Identifier':
      return ofVariable(node, seen, follow);
    case 'CallExpression':
      return ofCall(node, seen, follow);
    case 'AwaitExpression':
      return follow(node.argument);
    case 'LogicalExpression':
      return follow(seen.latest([node.left, node.right]));
    case 'ConditionalExpression':
      return follow(seen.latest([node.consequent, node.alternate]));
    case 'NullLiteral':
      return ofBranch(node, seen);
    case 'UnaryExpression':
    case 'UpdateExpression':
      return ofArithmetic(node, [node.argument], seen, follow);
    case 'BinaryExpression':
    case 'AssignmentExpression':
      return node.operator === '=' ? follow(node.right) : ofArithmetic(node, [node.left, node.right], seen, follow);
    default:
      return undefined;
  }
}

type Follow = (next: Node | null | undefined) => Origin;

function ofMember(node: MemberExpression, seen: Snapshot, follow: Follow): Origin {
  const { listing } = seen;
  const owner = seen.valueOf(node.object);
  const key = propertyOf(node) ?? seen.valueOf(node.property);
  if (isNothing(owner)) return follow(node.object);
  if (key === undefined || !isNothing(seen.valueOf(node))) return undefined;
  if (isNothing(key) || isNaNValue(key)) return follow(node.property);

  const [item, list] = [listing.quote(node), listing.quote(node.object)];
  if (node.computed && (Array.isArray(owner) || typeof owner === 'string')) {
    const length = Array.isArray(owner) ? lengthOf(owner) : owner.length;
    const isEmptyPlace = typeof key === 'number' && Number.isInteger(key) && key >= 0 && key < length;
    if (isEmptyPlace) return node.object.type === 'Identifier' ? [node, { id: 'no-value-yet', name: item }] : undefined;
    return [node, { id: 'no-such-item', item, list, length, index: key }];
  }
  const has = isFields(owner) ? Object.keys(owner).slice(0, MAX_NAMES) : [];
  const isUnset = has.includes(String(key)) || node.object.type === 'ThisExpression';
  return [
    node,
    isUnset ? { id: 'no-value-yet', name: item } : { id: 'no-such-property', owner: list, name: String(key), has },
  ];
}

function ofVariable(node: Identifier, seen: Snapshot, follow: Follow): Origin {
  const { listing } = seen;
  const variable = variableOf(node, listing);
  if (!variable) return ofBranch(node, seen);
  const assignments = mentionsOf(variable, listing).flatMap((mention) => {
    const parent = listing.parentOf(mention);
    return parent?.type === 'AssignmentExpression' && parent.left === mention && seen.timeOf(parent) < seen.timeOf(node)
      ? parent
      : [];
  });
  const assignment = seen.latest(assignments);
  if (assignment) return follow(assignment);

  const parent = listing.parentOf(variable) as Node;
  if (isFunction(parent)) return ofParameter(variable, parent, seen, follow);
  const declarator = listing.around(variable).find((each) => each.type === 'VariableDeclarator');
  if (!declarator) return undefined;
  if (declarator === parent && declarator.init) return follow(declarator.init);
  if (declarator === parent)
    return listing.parentOf(listing.parentOf(parent) as Node)?.type === 'ForOfStatement'
      ? undefined
      : [variable, { id: 'no-value-yet', name: variable.name }];

  const whole = seen.valueOf(declarator.init);
  const owner = declarator.init ? listing.quote(declarator.init) : '';
  if (parent.type === 'ArrayPattern' && Array.isArray(whole))
    return [
      variable,
      {
        id: 'no-such-item',
        item: variable.name,
        list: owner,
        length: lengthOf(whole),
        index: parent.elements.indexOf(variable),
      },
    ];
  if (whole === undefined || parent.type !== 'ObjectProperty') return undefined;
  return [
    variable,
    {
      id: 'no-such-property',
      owner,
      name: listing.textOf(parent).split(':')[0] as string,
      has: isFields(whole) ? Object.keys(whole).slice(0, MAX_NAMES) : [],
    },
  ];
}

function ofParameter(param: Identifier, fn: FunctionNode, seen: Snapshot, follow: Follow): Origin {
  const call = latestCall(seen, (node) => calleeOf(node, seen.listing) === fn);
  if (call?.type !== 'CallExpression' || call.arguments.some(({ type }) => type === 'SpreadElement')) return undefined;
  const argument = call.arguments[fn.params.indexOf(param)];
  return argument
    ? follow(argument)
    : [call, { id: 'missing-argument', callee: seen.listing.quote(call.callee), name: param.name }];
}

/** A call that is still running has given nothing yet, so it is timed by its arguments. */
export function latestCall(seen: Snapshot, isWanted: (call: Node) => boolean): Node | undefined {
  const { listing } = seen;
  const timeOf = (call: Node): number => Math.max(...listing.within(call).map((part) => seen.timeOf(part)));
  const calls = listing.nodes.filter((node) => node.type === 'CallExpression' && isWanted(node) && timeOf(node) > 0);
  return calls.sort((a, b) => timeOf(b) - timeOf(a))[0];
}

function ofCall(node: Node & { type: 'CallExpression' }, seen: Snapshot, follow: Follow): Origin {
  const { listing } = seen;
  const fn = calleeOf(node, listing);
  if (fn) return ofResult(fn, seen, follow);
  if (!isNothing(seen.valueOf(node)))
    return ofArithmetic(
      node,
      node.arguments.filter((each) => seen.has(each)),
      seen,
      follow,
    );
  const callee = listing.quote(receiverOf(node) ? (node.callee as MemberExpression).property : node.callee);
  return [node, { id: 'gives-nothing', callee }];
}

/** Follows what a function last gave back, or finds that it reached its end. */
export function ofResult(
  fn: FunctionNode,
  seen: Snapshot,
  follow: Follow = (next) => (next ? originOf(next, seen) : undefined),
): Origin {
  const { listing } = seen;
  const last = seen.latest(listing.within(fn.body).filter((node) => listing.around(node).find(isFunction) === fn));
  if (last && resultsOf(fn, listing).includes(last)) return follow(last);
  const final = statementsIn(fn.body)?.at(-1);
  const ending = last?.type === 'ReturnStatement' ? last : final?.type === 'ExpressionStatement' ? final : fn.body;
  return [ending, { id: 'gives-nothing', callee: functionNameOf(fn, listing) ?? 'function' }];
}

/** The student wrote the bad value, so what matters is the condition that chose it. */
function ofBranch(node: Node, seen: Snapshot): Origin {
  const { listing } = seen;
  const choice = listing
    .around(node)
    .find((each) => each.type === 'ConditionalExpression' || each.type === 'IfStatement');
  if (!choice) return undefined;
  return [
    choice.test,
    {
      id: 'branch-taken',
      gives: seen.valueOf(node) ?? null,
      because: operandsIn(choice.test, seen).map((each) => seen.show(each)),
    },
  ];
}

/** The variables and members that a condition looked at. */
export function operandsIn(test: Node, seen: Snapshot): Node[] {
  const { listing } = seen;
  const isOperand = (node: Node): boolean =>
    seen.has(node) && /^(Identifier|MemberExpression)$/.test(node.type) && listing.textOf(node) !== 'Math';
  const outermost = listing
    .within(test)
    .filter((node) => isOperand(node) && listing.parentOf(node)?.type !== 'MemberExpression');
  return [...new Map(outermost.map((node) => [listing.textOf(node), node])).values()].slice(0, 3);
}

function ofArithmetic(node: Node, operands: Node[], seen: Snapshot, follow: Follow): Origin {
  const absent = operands.find((each) => isNothing(seen.valueOf(each)));
  if (absent) return follow(absent);
  const gives = seen.show(node);
  const strangers = operands.filter((each) => /list|record|function|string|other/.test(seen.sortOf(each) ?? ''));
  const stranger = strangers.find((each) => seen.sortOf(each) !== 'string') ?? strangers[0];
  if (stranger) return [node, { id: 'not-numbers', gives, from: seen.show(stranger) }];
  // Numbers that grew until they overflowed went wrong long before.
  const isHuge = (each: Node): boolean => !(Math.abs(numberIn(seen.valueOf(each)) ?? 0) < 1e100);
  if (operands.length === 0 || operands.some(isHuge)) return undefined;
  const from = operands.filter(({ type }) => !type.endsWith('Literal')).map((each) => seen.show(each));
  return [node, { id: 'bad-arithmetic', gives, from }];
}
