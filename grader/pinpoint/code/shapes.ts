// Questions about the form of a piece of code.
import type { CallExpression, Function as FunctionNode, Identifier, Loop, Node, Statement } from '@babel/types';
import type { Listing } from './listing.ts';

export const isLoop = (node: Node | undefined): node is Loop =>
  /^(For|While|DoWhile)\w*Statement$/.test(node?.type ?? '');

export const isFunction = (node: Node | null | undefined): node is FunctionNode =>
  /Function(Declaration|Expression)$|Method$/.test(node?.type ?? '');

export const isComparison = (node: Node): boolean =>
  node.type === 'BinaryExpression' && /^([<>]=?|[=!]==?)$/.test(node.operator);
export const isArithmetic = (node: Node): boolean =>
  node.type === 'BinaryExpression' && /^([-+*/%]|\*\*)$/.test(node.operator);

/** The statements that stand directly in a block, a file or a `case`. */
export function statementsIn(node: Node | null | undefined): Statement[] | undefined {
  if (node?.type === 'SwitchCase') return node.consequent;
  return node?.type === 'BlockStatement' || node?.type === 'Program' ? node.body : undefined;
}

/** Whether it is one step of the code, and not a block, a definition or the head of a loop. */
export function isStep(node: Node, listing: Listing): boolean {
  const parent = listing.parentOf(node);
  if (node.type === 'ExportNamedDeclaration') return node.declaration?.type === 'VariableDeclaration';
  if (node.type === 'VariableDeclaration') return statementsIn(parent) !== undefined;
  return node.type.endsWith('Statement') && node.type !== 'BlockStatement' && parent?.type !== 'LabeledStatement';
}

export const stepAround = (node: Node, listing: Listing): Node | undefined =>
  listing.around(node).find((each) => isStep(each, listing));

export const functionAround = (node: Node, listing: Listing): FunctionNode | undefined =>
  listing.around(node).slice(1).find(isFunction);

/** `push` in `xs.push`. */
export const propertyOf = (node: Node): string | undefined =>
  node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
    ? node.property.name
    : undefined;

/** `push` in `xs.push(1)`. */
export const methodOf = (node: Node | undefined): string | undefined =>
  node?.type === 'CallExpression' ? propertyOf(node.callee) : undefined;

/** `xs` in `xs.push(1)`. */
export const receiverOf = (node: Node): Node | undefined =>
  node.type === 'CallExpression' && node.callee.type === 'MemberExpression' ? node.callee.object : undefined;

/** `rows` in `rows[i].x`. */
export function rootOf(node: Node | undefined): Identifier | undefined {
  if (node?.type === 'MemberExpression') return rootOf(node.object);
  return node?.type === 'Identifier' ? node : undefined;
}

const CHANGING_METHODS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete)$/;

/** What an assignment, a `++` or a call such as `push` changes. */
export function targetsOf(node: Node): Node[] {
  if (node.type === 'UpdateExpression') return [node.argument];
  if (node.type === 'AssignmentExpression') return targetsIn(node.left);
  return CHANGING_METHODS.test(methodOf(node) ?? '') ? [receiverOf(node) as Node] : [];
}

/** The variables and members that a pattern such as `[a, b]` or a declaration gives values to. */
export function targetsIn(node: Node | null | undefined): Node[] {
  switch (node?.type) {
    case 'Identifier':
    case 'MemberExpression':
      return [node];
    case 'ArrayPattern':
      return node.elements.flatMap(targetsIn);
    case 'ObjectPattern':
      return node.properties.flatMap((each) => targetsIn('value' in each ? each.value : each));
    case 'AssignmentPattern':
      return targetsIn(node.left);
    case 'RestElement':
      return targetsIn(node.argument);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => targetsIn(id));
    case 'ExportNamedDeclaration':
      return targetsIn(node.declaration);
    default:
      return [];
  }
}

export const isPrint = (node: Node, listing: Listing): node is CallExpression =>
  node.type === 'CallExpression' && /^(console\.\w+|process\.stdout\.write)$/.test(listing.textOf(node.callee));

/** Whether evaluating it once more changes nothing. */
export const isPure = (node: Node, listing: Listing): boolean =>
  listing
    .within(node)
    .every(({ type }) => !/^(Call|New|Update|Assignment|Await|Yield|OptionalCall)Expression$/.test(type));

/** The keys under which each sort of node holds expressions whose values it uses. */
const USES: Partial<Record<Node['type'], string[]>> = {
  ArrayExpression: ['elements'],
  ArrowFunctionExpression: ['body'],
  AssignmentExpression: ['right'],
  AssignmentPattern: ['right'],
  AwaitExpression: ['argument'],
  BinaryExpression: ['left', 'right'],
  CallExpression: ['arguments'],
  ClassPrivateProperty: ['value'],
  ClassProperty: ['value'],
  ConditionalExpression: ['test', 'consequent', 'alternate'],
  DoWhileStatement: ['test'],
  ExpressionStatement: ['expression'],
  ForInStatement: ['right'],
  ForOfStatement: ['right'],
  ForStatement: ['init', 'test', 'update'],
  IfStatement: ['test'],
  LogicalExpression: ['left', 'right'],
  MemberExpression: ['object', 'property'],
  NewExpression: ['arguments'],
  ObjectProperty: ['value'],
  ReturnStatement: ['argument'],
  SequenceExpression: ['expressions'],
  SpreadElement: ['argument'],
  SwitchCase: ['test'],
  SwitchStatement: ['discriminant'],
  TemplateLiteral: ['expressions'],
  ThrowStatement: ['argument'],
  UnaryExpression: ['argument'],
  VariableDeclarator: ['init'],
  WhileStatement: ['test'],
  YieldExpression: ['argument'],
};

/** Whether it is an expression that any other with the same value could stand in for. */
export function isValue(node: Node, listing: Listing): boolean {
  const parent = listing.parentOf(node);
  if (!parent || isFunction(node) || !/(Expression|Literal|^Identifier)$/.test(node.type)) return false;
  if (parent.type === 'UnaryExpression' && /typeof|delete/.test(parent.operator)) return false;
  if (parent.type === 'ObjectProperty' && listing.parentOf(parent)?.type !== 'ObjectExpression') return false;
  if (parent.type === 'MemberExpression') {
    const user = listing.around(parent).find(({ type }) => type !== 'MemberExpression');
    const isConstructor = user?.type === 'NewExpression' && user.callee.start === parent.start;
    if (isConstructor || (parent.property === node && !parent.computed)) return false;
  }
  return USES[parent.type]?.some((key) => [Reflect.get(parent, key)].flat().includes(node)) ?? false;
}

/** The test of the `if`, loop or `?:` that it is, if it is one. */
export function isTest(node: Node, listing: Listing): boolean {
  const parent = listing.parentOf(node);
  return parent !== undefined && parent.type !== 'SwitchCase' && 'test' in parent && parent.test === node;
}
