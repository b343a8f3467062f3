// The student's variables at each turn of their loops, from the notes of one run.
import type { Node } from '@babel/types';
import type { Trace } from '../diagnose/remark.ts';
import { isOdd, type Value } from '../values/value.ts';
import type { Listing } from './code/listing.ts';
import { mentionsOf, variableOf } from './code/scope.ts';
import { isFunction, isLoop, isStep, targetsIn } from './code/shapes.ts';
import type { Observation } from './lab.ts';

type Loop = Trace['loops'][number];

const MAX = { loops: 2, turns: 8, columns: 6, variables: 10 };

/** A loop, or a function written in a call such as `map`. */
const repeats = (node: Node, listing: Listing): boolean =>
  isLoop(node) || (isFunction(node) && listing.parentOf(node)?.type === 'CallExpression');

/** Of the exercise's own file. Undefined if there is nothing to show. */
export function traceOf(observed: Observation): Trace | undefined {
  const { end, laps } = observed;
  const { listing } = end;
  const own = listing.nodes.filter((node) => listing.fileOf(node).index === 0);
  const lapsOf = new Map(laps);
  const hasRepeated = (node: Node): boolean =>
    repeats(node, listing) && (lapsOf.get(listing.idOf(node)) ?? 0) > (isLoop(node) ? 0 : 1);
  const isInLoop = (node: Node): boolean => listing.around(node).slice(1).some(hasRepeated);

  const loops = own.filter((node) => hasRepeated(node) && !isInLoop(node)).map((loop) => tableOf(loop, observed));
  const variables = own
    .filter((node) => isStep(node, listing) && end.has(node) && !isInLoop(node))
    .flatMap(targetsIn)
    .flatMap((variable) => {
      const value = variable.type === 'Identifier' ? end.valueOf(end.latest(mentionsOf(variable, listing))) : undefined;
      return value === undefined || isOdd(value, '[Function]') ? [] : { name: listing.quote(variable), value };
    });
  const trace = {
    loops: loops.filter(({ names }) => names.length > 0).slice(0, MAX.loops),
    variables: variables.slice(0, MAX.variables),
  };
  return trace.loops.length + trace.variables.length > 0 ? trace : undefined;
}

function tableOf(loop: Node, { log, end: { listing } }: Observation): Loop {
  const inside = new Set(listing.within(loop));
  // An inner loop's own variables are gone when the turn ends.
  const isInner = (node: Node): boolean =>
    listing
      .around(node)
      .some((each) => each !== loop && inside.has(each) && repeats(each, listing) && isDeclaredIn(each, node, listing));
  const earlier = new Map<string, Value>();
  const turns: Map<string, Value>[] = [];
  let hasMoreTurns = false;

  for (const { node: id, value, isCut } of log) {
    const node = listing.nodes[id] as Node;
    if (turns.length === 0 && node !== loop && value !== undefined && !isLoop(node))
      earlier.set(listing.quote(node), value);
    if (!inside.has(node) || (node !== loop && (repeats(node, listing) || isInner(node)))) continue;
    const isTurn = node === loop && value === undefined;
    hasMoreTurns = isCut === true || (isTurn && turns.length === MAX.turns);
    if (isCut) turns.pop();
    if (hasMoreTurns || (node === loop && !isTurn && turns.length > 0)) break;
    if (isTurn) turns.push(new Map());
    else if (value !== undefined) turns.at(-1)?.set(listing.quote(node), value);
  }

  const names = [...new Set(turns.flatMap((turn) => [...turn.keys()]))].slice(0, MAX.columns);
  const cellsOf = (values: Map<string, Value>): Loop['rows'][number] =>
    names.map((name) => (values.has(name) ? { value: values.get(name) as Value } : null));
  const isOwn = (name: string): boolean =>
    [...inside].some((node) => listing.quote(node) === name && isDeclaredIn(loop, node, listing));
  const before = new Map([...earlier].filter(([name]) => !isOwn(name)));
  return { at: listing.lineOf(loop), names, rows: [before, ...turns].map(cellsOf), hasMoreTurns };
}

/** Anything but a variable from outside counts as the loop's own. */
function isDeclaredIn(loop: Node, node: Node, listing: Listing): boolean {
  const variable = variableOf(node, listing);
  return !variable || listing.around(variable).includes(loop);
}
