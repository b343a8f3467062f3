// What the code does as it stands: on every visible case, and closely watched on one that it fails.
import type { Node } from '@babel/types';
import type { Tally } from '../judge/verdict.ts';
import { type Case, isDiagnosable } from '../suite/suite.ts';
import { meets } from '../values/compare.ts';
import type { Listing } from './code/listing.ts';
import { functionAround } from './code/shapes.ts';
import { type Asked, type Lab, type Observation, type Result, ranOutOfFuel } from './lab.ts';

export interface Baseline extends Result {
  asked: Case & Asked;
  passes: boolean;
}

export interface Scene {
  lab: Lab;
  listing: Listing;
  /** Those on which the lab's copy does as the verdict says. Failing ones come first, `sieve` before all. */
  cases: Baseline[];
  /** A quick failing case that reaches most of the code. Few wrong edits get through it. */
  sieve: Baseline;
  /** The one that was watched. */
  failing: Baseline;
  observed: Observation;
  /** Whether `failing` is the case that the student is shown. */
  isShown: boolean;
  /** Code in an exercise that passes is not to blame. */
  isSuspect(node: Node): boolean;
}

/** In turns of loops and calls. An endless loop uses the most in a few milliseconds. */
export const FUEL = { least: 8000, watched: 100_000, most: 400_000 };

/** With fewer, a loop may not have come round. */
const TELLING_TURNS = 4;

/** Without a `tally`, the file did not load when it was judged. Undefined if the failure does not show here. */
export async function setScene(
  lab: Lab,
  visible: Case[],
  tally: Tally | undefined,
  soundFiles: string[],
): Promise<Scene | undefined> {
  const { listing } = lab;
  const keepsState =
    lab.exercise.contract.entry.as === 'module' && listing.nodes.some((node) => isState(node, listing));
  const all = visible.map((each, index) => ({ ...each, warmUp: keepsState ? visible[index - 1]?.encoded : undefined }));
  const shown = all[tally?.failures[0]?.index ?? -1];
  const ending = tally?.failures[0]?.got;
  const ranAway = ending?.kind === 'stopped' && /^(time|memory|output|recursion)$/.test(ending.reason);
  const reached = tally ? tally.passed + tally.failed.length : 0;

  const asked = all.filter((each) => isDiagnosable(each) || each === shown);
  const results = await lab.run(
    asked.map((each) => ({ splices: [], asked: each, fuel: ranAway ? FUEL.watched : FUEL.most })),
  );
  const baselines = asked.map((each, index): Baseline => {
    const result = results[index] as Result;
    return { ...result, asked: each, passes: meets(each, result.outcome) };
  });
  const isFaithful = ({ asked, outcome, passes }: Baseline): boolean => {
    const index = all.indexOf(asked as (typeof all)[number]);
    if (index >= reached) return true;
    return passes !== tally?.failed.includes(index) && (!ranOutOfFuel(outcome) || (ranAway && asked === shown));
  };
  const cases = baselines.filter(isFaithful).sort((a, b) => Number(a.passes) - Number(b.passes) || a.turns - b.turns);
  const failures = cases.filter(({ passes }) => !passes);
  const failing = failures.find(({ asked }) => asked === shown) ?? failures[0];
  if (!failing) return undefined;
  const isTelling = ({ asked, turns }: Baseline): boolean => asked.expected.kind !== 'threw' && turns >= TELLING_TURNS;
  const easiest = failures[0] as Baseline;
  const telling = failures.find((each) => isTelling(each) && each.turns < FUEL.least / 10);
  const sieve = telling ?? (failing.turns <= easiest.turns + TELLING_TURNS ? failing : easiest);

  const fuel = ranOutOfFuel(failing.outcome) ? FUEL.watched : FUEL.most;
  const [observed] = await lab.observe([failing.asked], fuel);
  const isSuspect = (node: Node): boolean => !soundFiles.includes(listing.fileOf(node).path);
  return (
    observed && {
      lab,
      listing,
      cases: [sieve, ...cases.filter((each) => each !== sieve)],
      sieve,
      failing,
      observed,
      isShown: failing.asked === shown,
      isSuspect,
    }
  );
}

function isState(node: Node, listing: Listing): boolean {
  if (node.type === 'ClassProperty') return node.static;
  if (node.type !== 'VariableDeclaration' || functionAround(node, listing)) return false;
  return (
    node.kind !== 'const' ||
    node.declarations.some(({ init }) => /^(Array|Object|New)Expression$/.test(init?.type ?? ''))
  );
}
