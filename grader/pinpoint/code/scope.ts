// Which variable a name means. A variable is the identifier that declares it.
import type { Function as FunctionNode, Identifier, Node } from '@babel/types';
import { nameIn } from '../../sandbox/messages.ts';
import type { EntryPoint } from '../../sandbox/protocol.ts';
import type { Listing } from './listing.ts';
import { isFunction, propertyOf, statementsIn, targetsIn } from './shapes.ts';

function declaredBy(statement: Node | null | undefined): Node[] {
  if (statement?.type === 'ImportDeclaration') return statement.specifiers.map(({ local }) => local);
  if (statement?.type === 'ExportNamedDeclaration') return declaredBy(statement.declaration);
  if (statement?.type === 'FunctionDeclaration' || statement?.type === 'ClassDeclaration')
    return statement.id ? [statement.id] : [];
  return statement?.type === 'VariableDeclaration' ? targetsIn(statement) : [];
}

function declaredIn(scope: Node, listing: Listing): Node[] {
  if (scope.type === 'ForStatement') return declaredBy(scope.init);
  if (scope.type === 'ForOfStatement' || scope.type === 'ForInStatement') return declaredBy(scope.left);
  if (scope.type === 'CatchClause') return targetsIn(scope.param);
  const own = isFunction(scope) ? scope.params.flatMap(targetsIn) : (statementsIn(scope)?.flatMap(declaredBy) ?? []);
  if (!isFunction(scope) && scope.type !== 'Program') return own;
  const isOwnVar = (node: Node): boolean =>
    node.type === 'VariableDeclaration' &&
    node.kind === 'var' &&
    (listing.around(node).find(isFunction) ?? scope.type) === (isFunction(scope) ? scope : 'Program');
  return [...own, ...listing.within(scope).filter(isOwnVar).flatMap(targetsIn)];
}

const byScope = new WeakMap<Node, Identifier[]>();

/** Innermost first, hidden ones included. */
export function variablesAt(node: Node, listing: Listing): Identifier[] {
  return listing.around(node).flatMap((scope) => {
    const variables = byScope.get(scope) ?? declaredIn(scope, listing).filter((each) => each.type === 'Identifier');
    byScope.set(scope, variables);
    return variables;
  });
}

/** Undefined for a global, and for a name that is no variable, such as a property's. */
export function variableOf(node: Node | undefined, listing: Listing): Identifier | undefined {
  if (node?.type !== 'Identifier') return undefined;
  const parent = listing.parentOf(node) as Node;
  const isProperty = parent.type === 'MemberExpression' && parent.property === node && propertyOf(parent) !== undefined;
  const isKey = 'key' in parent && parent.key === node;
  return isProperty || isKey ? undefined : variablesAt(node, listing).find(({ name }) => name === node.name);
}

/** Every mention of a variable, its declaration too. */
export const mentionsOf = (variable: Identifier, listing: Listing): Node[] =>
  listing.nodes.filter(
    (node) => node.type === 'Identifier' && node.name === variable.name && variableOf(node, listing) === variable,
  );

/** The name that a function is called by. */
export function functionNameOf(fn: FunctionNode, listing: Listing): string | undefined {
  const parent = listing.parentOf(fn);
  const name =
    parent?.type === 'VariableDeclarator' ? parent.id : 'key' in fn ? fn.key : 'id' in fn ? fn.id : undefined;
  return name?.type === 'Identifier' ? name.name : undefined;
}

/** The function that the exercise asks for, where it asks for one. */
export const mainFunctionOf = (listing: Listing, entry: EntryPoint): FunctionNode | undefined =>
  listing.nodes.filter(isFunction).find((fn) => functionNameOf(fn, listing) === nameIn(entry));

/** The student's own function that a call calls, in any of their files. */
export function calleeOf(call: Node, listing: Listing): FunctionNode | undefined {
  if (call.type !== 'CallExpression') return undefined;
  const { callee } = call;
  const isOwnMethod = callee.type === 'MemberExpression' && callee.object.type === 'ThisExpression';
  const name = callee.type === 'Identifier' ? callee.name : isOwnMethod && propertyOf(callee);
  return name ? listing.nodes.filter(isFunction).find((fn) => functionNameOf(fn, listing) === name) : undefined;
}

/** The expressions that a function gives back. */
export function resultsOf(fn: FunctionNode, listing: Listing): Node[] {
  if (fn.body.type !== 'BlockStatement') return [fn.body];
  return listing
    .within(fn.body)
    .flatMap(
      (node) =>
        (node.type === 'ReturnStatement' && listing.around(node).find(isFunction) === fn && node.argument) || [],
    );
}
