// Two slips at once. There are too many pairs to try, so these are the likely ones.
import { group } from 'd3-array';
import type { Outcome } from '../sandbox/outcome.ts';
import { numbersIn } from '../values/compare.ts';
import { overlap } from './code/splice.ts';
import type { Scene } from './scene.ts';
import { type Repair, type Tried, withoutPlace } from './search.ts';

const MAX_COST = 8;
const MAX_PREDICTED = 300;
const CHEAP_EDITS = 40;

export const costOf = (repair: Repair): number => repair.reduce((sum, { cost }) => sum + cost, 0);

function joined(first: Repair, second: Repair): Repair[] {
  const splicesOf = (repair: Repair) => repair.flatMap(({ splices }) => splices);
  const pair = [...first, ...second];
  return first === second || costOf(pair) > MAX_COST || overlap(splicesOf(first), splicesOf(second)) ? [] : [pair];
}

const cheapestFirst = (repairs: Repair[]): Repair[] => repairs.sort((a, b) => costOf(a) - costOf(b));

/** One that is known to help, with each of the others. */
export const pairsWith = (helpful: Repair, tried: Tried[]): Repair[] =>
  tried.flatMap(({ repair }) => joined(helpful, repair));

/** Pairs whose effects on the first wrong number, added or multiplied, would make it right. Then other likely ones. */
export function likelyPairs(tried: Tried[], { sieve }: Scene): Repair[] {
  const unchanged = withoutPlace(sieve.outcome);
  const effective = tried.filter(({ outcome }) => withoutPlace(outcome) !== unchanged && outcome.kind !== 'stopped');
  const isPlausible = ({ repair, outcome }: Tried): boolean =>
    costOf(repair) < 2 || (outcome.kind !== 'threw' && !JSON.stringify(outcome).includes('$odd'));
  // Edits on one line that give the same answer are mostly one edit.
  const effectOf = ({ repair: [edit], outcome }: Tried): string =>
    `${edit?.node.loc?.start.line} ${withoutPlace(outcome)}`;
  const candidates = tried
    .slice(0, 10 * CHEAP_EDITS)
    .filter((each) => isPlausible(each) && (effective.includes(each) || costOf(each.repair) < 2));
  const cheap = [...group(candidates, effectOf).values()].flatMap(([first]) => first ?? []).slice(0, CHEAP_EDITS);
  const cheapPairs = cheap.flatMap(({ repair }, index) => pairsWith(repair, cheap.slice(0, index)));
  const ofKind = (kinds: RegExp, count: number): Tried[] =>
    effective.filter(({ repair: [edit] }) => kinds.test(edit?.kind ?? '')).slice(0, count);
  // Such as a square that is taken after summing, and not before.
  const moved = ofKind(/extra-part/, 12).flatMap(({ repair }) => pairsWith(repair, ofKind(/missing-part/, 40)));
  const afterOffByOne = ofKind(/^loop-(start|end)/, 2).flatMap(({ repair }) =>
    pairsWith(repair, effective.slice(CHEAP_EDITS, 300)),
  );
  return [
    ...predicted(effective, sieve.asked.expected, sieve.outcome),
    ...cheapestFirst([...cheapPairs, ...moved, ...afterOffByOne]),
  ];
}

function predicted(tried: Tried[], expected: Outcome, got: Outcome): Repair[] {
  const numbersOf = (outcome: Outcome): number[] => (outcome.kind === 'stopped' ? [] : numbersIn(outcome));
  const keyOf = (number: number): string => number.toPrecision(6);
  const [due, given] = [numbersOf(expected), numbersOf(got)];
  const place = given.findIndex((number, index) => keyOf(number) !== keyOf(due[index] ?? number));
  const [right, wrong] = [due[place], given[place]];
  if (right === undefined || wrong === undefined) return [];

  const byNumber = new Map<string, Repair[]>();
  return cheapestFirst(
    tried.flatMap(({ repair, outcome }) => {
      const number = numbersOf(outcome)[place];
      if (number === undefined) return [];
      const partners = [right - number + wrong, (right * wrong) / number].flatMap(
        (each) => byNumber.get(keyOf(each)) ?? [],
      );
      const alike = byNumber.get(keyOf(number)) ?? [];
      if (alike.length < 8) byNumber.set(keyOf(number), [...alike, repair]);
      return partners.flatMap((partner) => joined(partner, repair));
    }),
  ).slice(0, MAX_PREDICTED);
}
