// Half-finished code: something that the answer must depend on, and cannot.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { calleeOf, functionNameOf, mainFunctionOf, mentionsOf, resultsOf } from '../code/scope.ts';
import { isFunction, isLoop, isStep, rootOf, targetsOf } from '../code/shapes.ts';
import type { Scene } from '../scene.ts';

export const findUnfinished = (scene: Scene): Remark | undefined =>
  neverCalled(scene) ?? inputUnread(scene) ?? parameterUnused(scene) ?? neverChanged(scene);

function neverCalled({ listing, failing, observed }: Scene): Remark | undefined {
  if (failing.outcome.kind !== 'printed' || failing.outcome.text.trim() !== '' || observed.laps.length > 0)
    return undefined;
  const isUnused = (fn: Node): boolean => !listing.nodes.some((node) => calleeOf(node, listing) === fn);
  const fn = listing.nodes.filter(isFunction).find((each) => functionNameOf(each, listing) && isUnused(each));
  return fn && { id: 'never-called', at: listing.lineOf(fn), name: functionNameOf(fn, listing) as string };
}

function inputUnread({ listing, failing }: Scene): Remark | undefined {
  if (
    failing.outcome.kind !== 'printed' ||
    listing.nodes.some((node) => node.type === 'Identifier' && /read|stdin/i.test(node.name))
  )
    return undefined;
  const given: string[] = listing.nodes.flatMap((node) => (node.type === 'NumericLiteral' ? String(node.value) : []));
  const first = listing.nodes.find((node) => node.type === 'VariableDeclaration');
  const hasOwnData = first && given.length > 0 && listing.within(first).every(({ type }) => type !== 'CallExpression');
  return { id: 'input-unread', at: hasOwnData ? listing.lineOf(first) : undefined };
}

/** One that is the same in every case, or only gives another's length, may not be needed. */
function parameterUnused({ lab, listing, cases, observed }: Scene): Remark | undefined {
  const main = mainFunctionOf(listing, lab.exercise.contract.entry);
  const inputs = cases.map(({ asked }) => Object.values(asked.input as object));
  const isNeeded = (index: number): boolean =>
    new Set(inputs.map((args) => JSON.stringify(args[index]))).size > 1 &&
    !inputs.every((args) => args.some((other) => Array.isArray(other) && other.length === args[index]));
  const unused = main?.params.find(
    (param, index) => param.type === 'Identifier' && mentionsOf(param, listing).length === 1 && isNeeded(index),
  );
  if (!main || !unused) return undefined;
  const result = observed.end.latest(resultsOf(main, listing));
  const isFixed = result && listing.within(result).every(({ type }) => type !== 'Identifier');
  return { id: 'never-used', at: isFixed ? listing.lineOf(result) : undefined, name: listing.textOf(unused) };
}

/** A `let` that starts at 0, or at nothing, was meant to be changed. */
function neverChanged({ listing, isSuspect }: Scene): Remark | undefined {
  const changed = new Set(listing.nodes.flatMap(targetsOf).map(rootOf));
  const isReturned = (node: Node): boolean => listing.parentOf(node)?.type === 'ReturnStatement';
  for (const node of listing.nodes) {
    if (node.type !== 'VariableDeclaration' || node.kind === 'const' || !isStep(node, listing) || !isSuspect(node))
      continue;
    for (const { id, init } of node.declarations) {
      if (id.type !== 'Identifier' || (init && listing.textOf(init) !== '0')) continue;
      const mentions = mentionsOf(id, listing);
      const isSetByLoop = mentions.some(
        (each) => isLoop(listing.parentOf(each)) && 'left' in (listing.parentOf(each) as Node),
      );
      if (!isSetByLoop && !mentions.some((each) => changed.has(rootOf(each))))
        return { id: 'never-changed', at: listing.lineOf(mentions.find(isReturned) ?? id), name: id.name };
    }
  }
  return undefined;
}
