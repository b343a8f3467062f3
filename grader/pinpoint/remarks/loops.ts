// Where code that ran out of time or memory was.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { calleeOf, functionNameOf } from '../code/scope.ts';
import { functionAround, isLoop } from '../code/shapes.ts';
import { ranOutOfFuel } from '../lab.ts';
import { FUEL, type Scene } from '../scene.ts';
import { latestCall, operandsIn } from './origins.ts';

export async function findStuckLoop(scene: Scene): Promise<Remark | undefined> {
  const { lab, listing, failing, observed, isSuspect } = scene;
  if (observed.outcome.kind === 'stopped' && observed.outcome.reason === 'recursion') return findRecursion(scene);
  if (!ranOutOfFuel(observed.outcome)) return undefined;
  const [later] = await lab.observe([failing.asked], 2 * FUEL.watched + 1);
  const lapsBefore = new Map(observed.laps);
  // An inner loop that starts again and again is not the one that fails to end.
  const isStillOn = ([id, laps]: [number, number]): boolean => {
    const node = listing.nodes[id] as Node;
    return isLoop(node) && later?.end.timeOf(node) === observed.end.timeOf(node) && laps > (lapsBefore.get(id) ?? 0);
  };
  const loop = listing.nodes[later?.laps.findLast(isStillOn)?.[0] ?? -1];
  if (!later || !loop) return findRecursion(scene);
  if (!isSuspect(loop)) return undefined;

  const operands = 'test' in loop && loop.test ? operandsIn(loop.test, later.end) : [];
  const isFrozen = (node: Node): boolean =>
    JSON.stringify(later.end.valueOf(node)) === JSON.stringify(observed.end.valueOf(node));
  const frozen = operands.every(isFrozen) ? operands.map((node) => later.end.show(node)) : [];
  return { id: 'still-looping', at: listing.lineOf(loop), frozen };
}

function findRecursion({ listing, observed, isSuspect }: Scene): Remark | undefined {
  const isRecursive = (node: Node): boolean =>
    calleeOf(node, listing) !== undefined && calleeOf(node, listing) === functionAround(node, listing);
  const call = latestCall(observed.end, (node) => isSuspect(node) && isRecursive(node));
  const fn = call && calleeOf(call, listing);
  return call && fn && { id: 'still-calling', at: listing.lineOf(call), name: functionNameOf(fn, listing) ?? '' };
}
