// Slips in what a class remembers.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { functionAround, isTest, propertyOf, targetsOf } from '../code/shapes.ts';
import type { Scene } from '../scene.ts';

const isOwnField = (node: Node): boolean => node.type === 'MemberExpression' && node.object.type === 'ThisExpression';

export function findFieldSlip({ listing, failing, observed: { end }, isSuspect }: Scene): Remark | undefined {
  const isInMethod = (node: Node): boolean => {
    const fn = functionAround(node, listing);
    return fn !== undefined && !(fn.type === 'ClassMethod' && fn.kind === 'constructor');
  };
  const changed = listing.nodes
    .filter(isInMethod)
    .flatMap(targetsOf)
    .flatMap((target) => listing.within(target));
  const isChanged = (name: string | undefined): boolean => changed.some((node) => propertyOf(node) === name);

  const shared = listing.nodes.find(
    (node) => node.type === 'ClassProperty' && node.static && isChanged(listing.textOf(node.key)),
  );
  if (shared?.type === 'ClassProperty' && isSuspect(shared))
    return { id: 'static-field', at: listing.lineOf(shared), name: listing.textOf(shared.key) };

  const isInTest = (node: Node): boolean => listing.around(node).some((each) => isTest(each, listing));
  const tested = listing.nodes.filter(
    (node) => isOwnField(node) && isInTest(node) && isSuspect(node) && !isChanged(propertyOf(node)),
  );
  const unset =
    failing.outcome.kind === 'threw'
      ? end.latest(tested.filter((node) => /boolean|nothing/.test(end.sortOf(node) ?? '')))
      : undefined;
  return unset && { id: 'never-changed', at: listing.lineOf(unset), name: listing.quote(unset) };
}
