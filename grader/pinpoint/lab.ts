// Runs changed or watched copies of one exercise's code in the sealed process, and counts the work.
import type { Exercise } from '../course/exercise.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Job, Step } from '../sandbox/session.ts';
import type { Notes, Variant } from '../sandbox/variant.ts';
import { measured } from '../suite/measure.ts';
import type { Case } from '../suite/suite.ts';
import type { ListedFile, Listing } from './code/listing.ts';
import { withProbes } from './code/probes.ts';
import { fuelGauges, type Insert, type Splice, spliced } from './code/splice.ts';
import { Snapshot } from './snapshot.ts';

/** An input, and for a module that keeps state, the one that came before it. */
export interface Asked extends Pick<Case, 'input' | 'encoded' | 'tolerance'> {
  warmUp?: string;
}

export interface Experiment {
  splices: Splice[];
  asked: Asked;
  fuel: number;
}

export interface Result {
  outcome: Outcome;
  /** Of loops, and calls of functions. */
  turns: number;
}

export interface Observation extends Notes {
  outcome: Outcome;
  end: Snapshot;
}

/** Work is counted in short runs of a module. A program takes longer to start. */
const WORK = { module: 1, program: 1.5, turnsToOneRun: 2000, charactersToOneRun: 2000 };
/** For what fuel does not count, such as filling a huge array. Fuel runs out long before this. */
const SECONDS = 0.5;
const MAX_LOST_PROCESSES = 2;

export const ranOutOfFuel = (outcome: Outcome): boolean => outcome.kind === 'stopped' && outcome.reason === 'time';

export class Lab {
  work = 0;
  #lostProcesses = 0;
  readonly #job: Job;
  readonly #gauges: Map<ListedFile, Insert[]>;

  constructor(
    readonly exercise: Exercise,
    readonly listing: Listing,
    bundle: Bundle,
    private readonly runner: Runner,
  ) {
    this.#gauges = new Map(listing.files.map((file) => [file, fuelGauges(file, listing)]));
    const unchanged = Object.fromEntries(listing.files.map((file) => this.#codeOf(file, [])));
    const modules = bundle.modules.map((module, index) => ({ ...module, code: unchanged[index] ?? module.code }));
    this.#job = {
      bundle: { ...bundle, modules, locate: (outcome) => outcome },
      entry: exercise.contract.entry,
      limits: { ...exercise.limits, seconds: SECONDS },
      isVaried: true,
      isPure: true,
    };
  }

  async run(experiments: Experiment[]): Promise<Result[]> {
    if (experiments.length === 0) return [];
    const variants = experiments.map(({ splices, asked, fuel }) => {
      const isOnlyOwnFile =
        !asked.warmUp && this.#job.entry.as === 'module' && splices.every(({ file }) => file.index === 0);
      const files = this.listing.files.slice(0, isOnlyOwnFile ? 1 : undefined);
      return variantOf(Object.fromEntries(files.map((file) => this.#codeOf(file, splices))), asked, fuel);
    });
    const steps = await this.#send(variants);
    const outcomes = await measured(
      this.exercise,
      experiments.map(({ asked }) => asked),
      steps.map(({ outcome }) => outcome),
    );
    return outcomes.map((outcome, index) => ({ outcome, turns: steps[index]?.turns ?? 0 }));
  }

  /** Undefined where the process was lost. The outcome is not measured. */
  async observe(all: Asked[], fuel: number): Promise<(Observation | undefined)[]> {
    const { listing } = this;
    const code = Object.fromEntries(listing.files.map((file) => [file.index, withProbes(file, listing)]));
    const steps = await this.#send(all.map((asked) => ({ ...variantOf(code, asked, fuel), isObserved: true })));
    return steps.map(({ outcome, notes }) => notes && { ...notes, outcome, end: new Snapshot(listing, notes.atEnd) });
  }

  workOf(input: string, turns: number): number {
    return WORK[this.#job.entry.as] + turns / WORK.turnsToOneRun + input.length / WORK.charactersToOneRun;
  }

  #codeOf(file: ListedFile, splices: Splice[]): [number, string] {
    return [file.index, spliced(file, splices, this.#gauges.get(file) ?? [])];
  }

  async #send(variants: Variant[]): Promise<Step[]> {
    const steps: Step[] = [];
    while (steps.length < variants.length && this.#lostProcesses <= MAX_LOST_PROCESSES) {
      const inputs = variants.slice(steps.length).map((variant) => JSON.stringify(variant));
      const { cases } = await this.runner.run(this.#job, inputs);
      if (cases.at(-1)?.turns === undefined) this.#lostProcesses++;
      steps.push(...cases);
    }
    for (const [index, { turns = 0 }] of steps.entries()) this.work += this.workOf(variants[index]?.input ?? '', turns);
    if (this.#lostProcesses > MAX_LOST_PROCESSES) this.work = Number.POSITIVE_INFINITY;
    return variants.map((_, index) => steps[index] ?? { outcome: { kind: 'stopped', reason: 'crash' }, prints: '' });
  }
}

const variantOf = (code: Variant['code'], { encoded, warmUp }: Asked, fuel: number): Variant => ({
  code,
  input: encoded,
  warmUp,
  fuel,
});
