// A failure that shows as a crash, or as undefined, NaN, an infinity or a text where a number was due.
import type { Node } from '@babel/types';
import type { Line, Remark } from '../../diagnose/remark.ts';
import type { Outcome } from '../../sandbox/outcome.ts';
import { contentOf } from '../../values/answer.ts';
import { leafValuesOf } from '../../values/paths.ts';
import { odd, type Value } from '../../values/value.ts';
import { calleeOf, mainFunctionOf } from '../code/scope.ts';
import { isComparison, isValue, stepAround } from '../code/shapes.ts';
import type { Scene } from '../scene.ts';
import { Snapshot } from '../snapshot.ts';
import { isInfinite, isNaNValue, isNothing, latestCall, type Origin, ofResult, originOf } from './origins.ts';

/** `crash` is where the verdict says that the code threw, if it did. */
export function findBadValue(scene: Scene, crash: Line | undefined): Remark | undefined {
  const { listing, observed, failing, isSuspect } = scene;
  const moments = observed.oddities.map(({ node, sightings }) => ({
    node: listing.nodes[node] as Node,
    seen: new Snapshot(listing, sightings),
  }));
  const [got, due] = [leavesIn(observed.outcome), leavesIn(failing.asked.expected)];
  const shows = (isBad: (value: Value) => boolean): boolean => got.some(isBad) && !due.some(isBad);

  function blame(found: Origin, seen: Snapshot): Remark | undefined {
    if (!found) return undefined;
    const [node, remark] = found;
    const isAfterIt = remark.id === 'gives-nothing' && node.type.endsWith('Statement');
    return isSuspect(node)
      ? { ...remark, at: isAfterIt ? listing.lastLineOf(node) : listing.lineOf(node) }
      : blameCaller(scene, seen);
  }
  function firstThatGave(isBad: (value: Value | undefined) => boolean): Remark | undefined {
    const moment = moments.find(({ node, seen }) => isBad(seen.valueOf(node)));
    return moment && blame(originOf(moment.node, moment.seen), moment.seen);
  }
  const isJoined = (value: Value | undefined): boolean => typeof value === 'string';
  const ofNaN = (): Remark | undefined => {
    const [first] = moments.filter(({ node, seen }) => isNaNValue(seen.valueOf(node)));
    const remark = firstThatGave(isNaNValue) ?? (first && firstThatGave(isInfinite));
    return remark?.id === 'not-numbers' && isJoined(remark.from.value) ? (firstThatGave(isJoined) ?? remark) : remark;
  };

  // No sound code does arithmetic on a whole list or record, whatever comes of it later.
  const onWhole = moments.find(({ node, seen }) => isArithmeticOnWhole(node, seen));
  if (onWhole) return blame(originOf(onWhole.node, onWhole.seen), onWhole.seen);

  const { end, outcome } = observed;
  if (outcome.kind === 'threw') {
    const isInSoundFile = crash && listing.nodesAt(crash).some((node) => !isSuspect(node));
    const absent = outcome.message.startsWith('TypeError') ? absentAtCrash(end) : undefined;
    return blame(absent && originOf(absent, end), end) ?? (isInSoundFile ? blameCaller(scene, end) : undefined);
  }
  if (outcome.kind === 'stopped' || shows(isNaNValue)) return ofNaN();
  if (shows(isInfinite)) return firstThatGave(isInfinite);
  if (outcome.kind === 'returned' && shows(isJoined)) return firstThatGave(isJoined);
  if (shows(isNothing)) return blame(originOfNothing(scene), end);
  // A NaN can vanish in a comparison. Reading past the end may be meant, but a name that is not there never is.
  const vanished = firstThatGave(isNaNValue);
  return vanished?.id === 'no-such-property' &&
    /^[a-z]/i.test(vanished.name) &&
    listing.files.some(({ code }) => code.includes(vanished.name))
    ? vanished
    : undefined;
}

function isArithmeticOnWhole(node: Node, seen: Snapshot): boolean {
  if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return false;
  const sorts = [node.left, node.right].map((operand) => seen.sortOf(operand));
  return !sorts.includes('string') && sorts.some((sort) => sort === 'list' || sort === 'record' || sort === 'function');
}

function leavesIn(outcome: Outcome): Value[] {
  const named = (text: string): Value[] => (text.match(/NaN|Infinity|undefined/g) ?? []).map(odd);
  if (outcome.kind === 'printed') return named(outcome.text);
  const leaves = outcome.kind === 'returned' ? leafValuesOf(contentOf(outcome)) : [];
  return leaves.flatMap((leaf) => (typeof leaf === 'string' ? [leaf, ...named(leaf)] : leaf));
}

/** The undefined that was being indexed, unpacked or looped over. */
function absentAtCrash(end: Snapshot): Node | undefined {
  const { listing } = end;
  const last = end.latest(listing.nodes);
  const step = last && stepAround(last, listing);
  const isTakenApart = (node: Node): boolean => {
    const parent = listing.parentOf(node);
    if (parent?.type === 'VariableDeclarator') return parent.id.type !== 'Identifier';
    return parent?.type === 'MemberExpression' ? parent.object === node : /^(Spread|ForOf)/.test(parent?.type ?? '');
  };
  return step && end.latest(listing.within(step).filter((node) => isNothing(end.valueOf(node)) && isTakenApart(node)));
}

function originOfNothing({ listing, lab, observed: { end, outcome } }: Scene): Origin {
  const main = mainFunctionOf(listing, lab.exercise.contract.entry);
  if (main && outcome.kind === 'returned' && isNothing(outcome.value)) return ofResult(main, end);
  const isPassedOn = (node: Node): boolean =>
    isValue(node, listing) &&
    !isComparison(listing.parentOf(node) as Node) &&
    !/^(Expression|If)Statement$/.test(listing.parentOf(node)?.type ?? '');
  const absent = end.latest(listing.nodes.filter((node) => isNothing(end.valueOf(node)) && isPassedOn(node)));
  return absent && originOf(absent, end);
}

/** Code that passes its own exercise went wrong, so the fault is in what it was given. */
function blameCaller({ listing, isSuspect }: Scene, seen: Snapshot): Remark | undefined {
  const call = latestCall(seen, (node) => {
    const callee = calleeOf(node, listing);
    return isSuspect(node) && callee !== undefined && !isSuspect(callee);
  });
  if (call?.type !== 'CallExpression') return undefined;
  const given = call.arguments.filter((each) => seen.has(each)).map((each) => seen.show(each));
  return { id: 'bad-call', at: listing.lineOf(call), callee: listing.quote(call.callee), given };
}
