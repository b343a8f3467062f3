// Traps that lie in which variable is meant, and in who else can see it change.
import type { Identifier, Node } from '@babel/types';
import { endOf, type Listing, startOf } from '../code/listing.ts';
import { mentionsOf, resultsOf, variableOf, variablesAt } from '../code/scope.ts';
import { functionAround, isFunction, rootOf, targetsOf } from '../code/shapes.ts';
import type { Edit, Editor } from './editor.ts';

export function* hiddenNames(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  const [declarator] = node.type === 'VariableDeclaration' ? node.declarations : [];
  if (declarator?.id.type !== 'Identifier' || !declarator.init) return;
  const { id: variable, init } = declarator;
  const [, hidden] = variablesAt(node, listing).filter(({ name }) => name === variable.name);
  if (!hidden || listing.parentOf(node)?.type === 'ForStatement') return;

  const later = mentionsOf(variable, listing).filter((each) => each === variable || startOf(each) >= endOf(init));
  const usesItself = listing.within(init).some((each) => variableOf(each, listing) === variable);
  if (usesItself)
    yield editor.trap(
      node,
      'hides-name',
      variable.name,
      ...later.map((each) => editor.replace(each, `${variable.name}_`)),
    );
  yield editor.trap(
    node,
    'hides-name',
    variable.name,
    editor.splice(node, { start: node.start, end: variable.start }, []),
  );
}

/** The places that change a variable, or what it holds. */
const changesOf = (isMeant: (variable: Identifier | undefined) => boolean, { listing, seen }: Editor): Node[] =>
  listing.nodes.filter(
    (node) => seen.has(node) && targetsOf(node).some((target) => isMeant(variableOf(rootOf(target), listing))),
  );

export function* keptState(node: Node, editor: Editor): Iterable<Edit> {
  const { listing } = editor;
  if (
    node.type !== 'VariableDeclarator' ||
    !node.init ||
    node.id.type !== 'Identifier' ||
    functionAround(node, listing)
  )
    return;
  const variable = node.id;
  const declaration = listing.parentOf(node) as Node;
  const bodies = changesOf((each) => each === variable, editor).flatMap(
    (change) => listing.around(change).findLast(isFunction)?.body ?? [],
  );
  const exported = listing.nodes
    .filter(isFunction)
    .filter((fn) => listing.parentOf(fn)?.type === 'ExportNamedDeclaration');
  const isLet = declaration.type === 'VariableDeclaration' && declaration.kind !== 'const';
  for (const body of new Set(bodies.length > 0 ? [...bodies, ...exported.map((fn) => fn.body)] : [])) {
    if (body.type !== 'BlockStatement' || listing.fileOf(body) !== listing.fileOf(declaration)) continue;
    yield editor.trap(
      node,
      'kept-state',
      variable.name,
      editor.insertAt(node, startOf(body) + 1, isLet ? '\n  ' : '\n  const ', node, ';'),
    );
  }
}

/** The variable, and those that were made from it and may share its parts. */
function aliasesOf(variable: Identifier, scope: Node, listing: Listing): Set<Node | undefined> {
  const aliases = new Set<Node | undefined>([variable]);
  for (const node of listing.within(scope)) {
    const [made, from] =
      node.type === 'VariableDeclarator'
        ? [node.id, node.init]
        : node.type === 'ForOfStatement'
          ? [node.left, node.right]
          : [];
    if (made && from && listing.within(from).some((each) => aliases.has(variableOf(each, listing))))
      for (const each of listing.within(made)) aliases.add(each);
  }
  return aliases;
}

export function* changedArguments(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  if (!isFunction(node) || node.body.type !== 'BlockStatement') return;
  for (const param of node.params) {
    if (param.type !== 'Identifier' || !/list|record/.test(seen.sortOf(param) ?? '')) continue;
    const aliases = aliasesOf(param, node, listing);
    const changesParts = (change: Node): boolean =>
      change.type === 'CallExpression' || targetsOf(change)[0]?.type === 'MemberExpression';
    const changes = changesOf((each) => aliases.has(each), editor).filter(changesParts);
    const change = changes.find((each) => variableOf(rootOf(targetsOf(each)[0]), listing) === param) ?? changes[0];
    const copy = editor.insertAt(node, startOf(node.body) + 1, `\n  ${param.name} = structuredClone(${param.name});`);
    if (change) yield editor.trap(change, 'changes-argument', param.name, copy);
  }
}

export function* replacedParameters(node: Node, editor: Editor): Iterable<Edit> {
  const { listing, seen } = editor;
  const variable =
    node.type === 'AssignmentExpression' && node.operator === '=' ? variableOf(node.left, listing) : undefined;
  if (
    node.type !== 'AssignmentExpression' ||
    !variable ||
    !isFunction(listing.parentOf(variable)) ||
    seen.sortOf(node) !== 'list'
  )
    return;
  const fn = listing.parentOf(variable);
  if (isFunction(fn) && resultsOf(fn, listing).length === 0)
    yield editor.trap(
      node,
      'replaces-parameter',
      variable.name,
      editor.replace(node, node.left, '.splice(0, Infinity, ...', node.right, ')'),
    );
}
