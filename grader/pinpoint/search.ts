// Tries edits, cheapest first, for those that make the code pass every visible case.
import type { Outcome } from '../sandbox/outcome.ts';
import { meets } from '../values/compare.ts';
import type { Edit } from './edits/editor.ts';
import { type Experiment, type Result, ranOutOfFuel } from './lab.ts';
import { type Progress, progressOn } from './progress.ts';
import { type Baseline, FUEL, type Scene } from './scene.ts';

/** Edits that are made together. */
export type Repair = Edit[];

export interface Tried {
  repair: Repair;
  /** On the scene's sieve. */
  outcome: Outcome;
}

/** Most slips are among the first few edits. Later batches are larger, to save round trips. */
const BATCHES = { first: 40, largest: 400, hopeful: 24 };
/** A repair that passes this many cases is worth waiting for. */
const PROMISING = 2;

function experimentOn({ asked, outcome, turns }: Baseline, repair: Repair, isPromising: boolean): Experiment {
  const usual = FUEL.least + (ranOutOfFuel(outcome) ? 0 : 3 * turns);
  return { splices: repair.flatMap(({ splices }) => splices), asked, fuel: isPromising ? FUEL.most : usual };
}

/** Stops at the first few cures, or when the lab's work reaches `limit`. */
export async function search(
  repairs: Repair[],
  scene: Scene,
  limit: number,
): Promise<{ cures: Repair[]; tried: Tried[] }> {
  const { lab, sieve } = scene;
  const tried: Tried[] = [];
  for (let most = BATCHES.first; ; most = Math.min(2 * most, BATCHES.largest)) {
    const affordable = Math.floor(
      (limit - lab.work) / lab.workOf(sieve.asked.encoded, ranOutOfFuel(sieve.outcome) ? FUEL.least : sieve.turns),
    );
    const batch = repairs.slice(tried.length, tried.length + Math.max(0, Math.min(most, affordable)));
    if (batch.length === 0) return { cures: [], tried };

    const results = await lab.run(
      batch.map((repair) => experimentOn(sieve, repair, tried.length === 0 && stoppedEarly(sieve))),
    );
    const fresh = batch.map((repair, index) => ({ repair, outcome: (results[index] as Result).outcome }));
    tried.push(...fresh);
    const hopeful = fresh.filter(({ outcome }) => meets(sieve.asked, outcome)).map(({ repair }) => repair);
    while (hopeful.length > 0) {
      const cures = await thoseThatPass(hopeful.splice(0, BATCHES.hopeful), scene);
      if (cures.length > 0 || lab.work >= limit) return { cures, tried };
    }
  }
}

/** Such a run tells nothing of how long a right one takes. */
const stoppedEarly = ({ outcome, passes }: Baseline): boolean => outcome.kind === 'threw' && !passes;

/** The first few cases are run one at a time, as they stop most. The rest go together. */
async function thoseThatPass(repairs: Repair[], { lab, cases }: Scene): Promise<Repair[]> {
  const [, ...others] = cases;
  const rounds = [
    ...others.slice(0, PROMISING).map((baseline) => [baseline]),
    others.slice(PROMISING, 3 * PROMISING),
    others.slice(3 * PROMISING),
  ];
  let passing = repairs;
  for (const [round, baselines] of rounds.entries()) {
    const experimentsOf = (repair: Repair): Experiment[] =>
      baselines.map((each) => experimentOn(each, repair, round + 1 >= PROMISING || stoppedEarly(each)));
    const results = await lab.run(passing.flatMap(experimentsOf));
    const passes = (): boolean =>
      results
        .splice(0, baselines.length)
        .every(({ outcome }, index) => meets((baselines[index] as Baseline).asked, outcome));
    passing = passing.filter(passes);
  }
  return passing;
}

export interface Effect extends Progress {
  repair: Repair;
  cures: boolean;
  /** Some failing case ends differently. */
  changesFailure: boolean;
  /** How many cases that passed now fail. */
  broken: number;
  /** How many that failed now pass. */
  mended: number;
  stillFailing?: Baseline;
}

/** What each repair does to every case. */
export async function effectsOf(repairs: Repair[], { lab, cases }: Scene): Promise<Effect[]> {
  const results = await lab.run(
    repairs.flatMap((repair) => cases.map((baseline) => experimentOn(baseline, repair, stoppedEarly(baseline)))),
  );
  return repairs.map((repair) => {
    const outcomes = results.splice(0, cases.length).map(({ outcome }: Result) => outcome);
    const passes = cases.map(({ asked }, index) => meets(asked, outcomes[index] as Outcome));
    const progress = cases.map(({ asked, outcome }, index) => progressOn(asked, outcome, outcomes[index] as Outcome));
    return {
      repair,
      cures: passes.every(Boolean),
      changesFailure: cases.some(
        (each, index) => !each.passes && withoutPlace(each.outcome) !== withoutPlace(outcomes[index]),
      ),
      broken: cases.filter((baseline, index) => baseline.passes && !passes[index]).length,
      mended: cases.filter((baseline, index) => !baseline.passes && passes[index]).length,
      stillFailing: cases.find((_, index) => !passes[index]),
      gained: progress.flatMap(({ gained }) => gained),
      lost: progress.reduce((sum, { lost }) => sum + lost, 0),
    };
  });
}

export const withoutPlace = (outcome: Outcome | undefined): string => JSON.stringify({ ...outcome, at: undefined });
