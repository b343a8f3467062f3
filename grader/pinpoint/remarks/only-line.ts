// Where a wrong result is worked out on a single line, that is the line.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { differenceFrom, isMeantThrow } from '../../values/compare.ts';
import { isFields } from '../../values/value.ts';
import type { Listing } from '../code/listing.ts';
import { calleeOf, mainFunctionOf, mentionsOf, resultsOf, variableOf } from '../code/scope.ts';
import { isArithmetic, isFunction, isLoop, isStep, propertyOf, rootOf, targetsOf } from '../code/shapes.ts';
import { hasTellingAnswers } from '../evidence.ts';
import { rightParts } from '../progress.ts';
import type { Scene } from '../scene.ts';
import { printerOf } from './prints.ts';

export function findWrongMessage({ listing, failing, observed: { end } }: Scene): Remark | undefined {
  if (failing.asked.expected.kind !== 'threw' || !isMeantThrow(failing.outcome)) return undefined;
  const thrown = end.latest(listing.nodes.filter(({ type }) => type === 'ThrowStatement'));
  return thrown && { id: 'throw-message', at: listing.lineOf(thrown) };
}

/** Lists of one, where numbers are due. */
export function isNested({ failing: { asked, outcome } }: Scene): boolean {
  const difference = differenceFrom(asked, outcome);
  return (
    difference?.kind === 'value' &&
    typeof difference.expected === 'number' &&
    Array.isArray(difference.got) &&
    difference.got.length === 1
  );
}

/** For an answer of the wrong type, or with the wrong keys. */
export function findWrongForm({ lab, listing, observed }: Scene): Remark | undefined {
  const main = mainFunctionOf(listing, lab.exercise.contract.entry);
  const result = main && observed.end.latest(resultsOf(main, listing));
  return result && { id: 'wrong-form', at: listing.lineOf(result) };
}

export function findOnlyLine(scene: Scene): Remark | undefined {
  const { listing } = scene;
  const { field, wrong, right } = resultsIn(scene);
  if (!wrong) return undefined;
  const cleared = new Set(right.flatMap((node) => sourcesOf(node, scene)));
  const sources = sourcesOf(wrong, scene);
  const working = sources.filter((node) => scene.isSuspect(node) && doesWork(node, listing));
  const remaining = working.filter((node) => !cleared.has(node));
  const lines = new Map(
    remaining
      .toSorted((a, b) => listing.idOf(b) - listing.idOf(a))
      .map((node) => [JSON.stringify(listing.lineOf(node)), node]),
  );
  const [first = wrong, second, third] = [...lines.values()].sort((a, b) => listing.idOf(a) - listing.idOf(b));
  if (third || (lines.size === 0 && working.length > 0) || sources.some(({ type }) => type === 'ThisExpression'))
    return undefined;
  const isFormula = (node: Node): boolean => isArithmetic(node) && !listing.around(node).some(isLoop);
  const isPair =
    second &&
    listing.lineOf(second).line === listing.lineOf(first).line + 1 &&
    hasTellingAnswers(scene) &&
    [first, second].every(isFormula);
  if (second && !isPair) return undefined;
  return { id: 'only-line', at: listing.lineOf(first), field, secondLine: second && listing.lineOf(second).line };
}

/** The expression that gave the wrong part of the answer, and those whose parts are right on every case. */
function resultsIn(scene: Scene): { field: string; wrong?: Node; right: Node[] } {
  const { lab, listing, cases, failing, observed } = scene;
  const difference = differenceFrom(failing.asked, failing.outcome);
  const isAlwaysRight = (name: string): boolean =>
    cases.every(({ asked, outcome }) => asked.expected.kind === 'threw' || rightParts(asked, outcome).has(name));
  if (difference?.kind === 'token') {
    const earlier = Array.from({ length: difference.line - 1 }, (_, index) => index).filter((index) =>
      isAlwaysRight(String(index)),
    );
    const wrong = difference.got === undefined ? undefined : printerOf(difference.line, scene);
    return {
      field: '',
      wrong,
      right: earlier.flatMap((index) => printerOf(index + 1, scene) ?? []).filter((node) => node !== wrong),
    };
  }
  const guard =
    failing.outcome.kind === 'threw'
      ? listing.around(observed.end.latest(listing.nodes) as Node).find((each) => each.type === 'IfStatement')
      : undefined;
  if (guard && failing.asked.expected.kind !== 'threw') return { field: '', wrong: guard.test, right: [] };
  const main = mainFunctionOf(listing, lab.exercise.contract.entry);
  const isAnswered = failing.outcome.kind === 'returned' && failing.asked.expected.kind === 'returned';
  const result = main && isAnswered ? observed.end.latest(resultsOf(main, listing)) : undefined;
  const step = difference && 'path' in difference ? difference.path[0] : undefined;
  if (result?.type !== 'ObjectExpression' || !isFields(observed.end.valueOf(result)))
    return { field: '', wrong: result, right: [] };

  const fields = result.properties.flatMap((each) =>
    each.type === 'ObjectProperty' && each.key.type === 'Identifier' ? { name: each.key.name, value: each.value } : [],
  );
  const wrong = fields.find(({ name }) => name === step);
  return {
    field: wrong?.name ?? '',
    wrong: wrong?.value ?? result,
    right: fields.filter(({ name }) => isAlwaysRight(name)).map(({ value }) => value),
  };
}

/** All the code that an expression's value can depend on, itself included. */
function sourcesOf(root: Node, { listing, isSuspect }: Scene): Node[] {
  const found = new Set<Node>();
  const add = (node: Node | null | undefined): void => {
    for (const part of node ? listing.within(node) : []) found.add(part);
  };
  add(root);
  for (const node of found) {
    for (const outer of listing.around(node).slice(1)) {
      if (outer.type === 'IfStatement') add(outer.test);
      if (outer.type === 'SwitchStatement') add(outer.discriminant);
      if (isLoop(outer))
        for (const part of listing.within(outer)) if (!listing.around(part).includes(outer.body)) found.add(part);
      if (isFunction(outer) && listing.parentOf(outer)?.type === 'CallExpression') add(listing.parentOf(outer));
    }
    const callee = calleeOf(node, listing);
    if (callee && isSuspect(callee)) add(callee.body);
    const variable = variableOf(node, listing);
    for (const mention of variable ? mentionsOf(variable, listing) : [])
      add(storeAround(mention, variable === mention, listing));
  }
  return [...found];
}

function storeAround(mention: Node, isDeclaration: boolean, listing: Listing): Node | undefined {
  const around = listing.around(mention);
  const inStep = around.slice(
    0,
    around.findIndex((each) => isStep(each, listing) || isFunction(each)),
  );
  return inStep.find((each) =>
    isDeclaration ? each.type === 'VariableDeclarator' : targetsOf(each).some((target) => rootOf(target) === mention),
  );
}

/** Naming a value, starting a sum and walking through a list are not where a formula goes wrong. */
function doesWork(node: Node, listing: Listing): boolean {
  const isInPlainHead = listing
    .around(node)
    .some((each) => isLoop(each) && !listing.around(node).includes(each.body) && isPlainLoop(each, listing));
  if (isInPlainHead) return listing.around(node).filter(isLoop).length > 1;
  if (node.type === 'NumericLiteral') return node.value > 1;
  if (node.type === 'AssignmentExpression') return node.operator !== '=';
  if (node.type === 'CallExpression')
    return !/^(log|push|split|trim|map|readFileSync)$/.test(propertyOf(node.callee) ?? listing.textOf(node.callee));
  return /^(Binary|Logical|Conditional|Update|Unary)Expression$/.test(node.type);
}

const isPlainLoop = (loop: Node, listing: Listing): boolean =>
  loop.type === 'ForOfStatement' ||
  /^for ?\(\w+ (\w+) ?= ?0; ?\1 ?< ?(\w+\.length|n); ?\1\+\+\)/.test(listing.textOf(loop));
