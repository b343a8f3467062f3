// Causes that show as one formula between the right numbers and the student's. Each must hold for every number.
import { isClose, type Tolerance } from '../compare/tolerance.ts';
import { leavesOf, valueAt } from '../values/paths.ts';
import { numberIn } from '../values/value.ts';
import { type Cause, loosened, type Trial } from './evidence.ts';
import type { Sample } from './parts.ts';

export interface Pair {
  trial: Trial;
  expected: number;
  got: number;
}

/** A factor or an offset is fitted to one number, so it takes this many to be more than chance. */
const ENOUGH_TO_FIT = 3;
const MAX_DECIMALS = 10;
/** How many last places a value may be off by when it was computed from a rounded one. */
const ROUNDING_SPREAD = 100;

const FORMULAS = [
  ['sign-flipped', 1, (x: number) => -x],
  ['absolute-value', 2, Math.abs],
  ['squared', 2, (x: number) => x * x],
  ['square-root', 2, Math.sqrt],
  ['reciprocal', 2, (x: number) => 1 / x],
] as const;

const COUNT_FACTORS: Record<string, (x: number, n: number) => number> = {
  '× n': (x, n) => x * n,
  '÷ n': (x, n) => x / n,
  '× n / (n − 1)': (x, n) => (x * n) / (n - 1),
  '× (n − 1) / n': (x, n) => (x * (n - 1)) / n,
  '× (n − 1)': (x, n) => x * (n - 1),
  '÷ (n − 1)': (x, n) => x / (n - 1),
  '× n / (n + 1)': (x, n) => (x * n) / (n + 1),
};

/** Every expected number with the student's. Undefined unless the two have the same form. */
export function pairsOf(samples: Sample[]): Pair[] | undefined {
  const pairs: Pair[] = [];
  for (const { trial, expected, got } of samples) {
    if (Array.isArray(expected) && !(Array.isArray(got) && got.length === expected.length)) return undefined;
    for (const { path, value } of leavesOf(expected)) {
      const given = valueAt(got, path);
      const [due, number] = [numberIn(value), numberIn(given)];
      if (due !== undefined && number !== undefined) pairs.push({ trial, expected: due, got: number });
      else if (value !== given) return undefined;
    }
  }
  return pairs;
}

const isOff = ({ trial, expected, got }: Pair): boolean => !isClose(expected, got, trial.tolerance);

export function findRelation(field: string, pairs: Pair[]): Cause | undefined {
  const off = pairs.filter(isOff);
  const evidence = new Set(off.filter(({ got }) => Number.isFinite(got)).map(({ expected }) => expected.toPrecision(6)))
    .size;
  const fits = (guess: (pair: Pair) => number, slack = 1): boolean =>
    pairs.every((pair) => {
      const guessed = guess(pair);
      const { abs, rel }: Tolerance = loosened(pair.trial.tolerance);
      if (!Number.isFinite(guessed)) return !Number.isFinite(pair.got) || Math.abs(pair.expected) <= abs;
      return (
        isClose(guessed, pair.got, { abs: abs * slack, rel }) || (pair.expected === 0 && guessed === 0 && !isOff(pair))
      );
    });

  const formula = FORMULAS.find(
    ([, needed, apply]) => evidence >= needed && fits(({ expected }) => apply(expected), 100),
  );
  if (formula) return { id: formula[0], field };
  const decimals = decimalsRoundedTo(pairs);
  if (decimals !== undefined && evidence >= 1) return { id: 'rounded', field, amount: decimals };
  if (evidence < ENOUGH_TO_FIT) return undefined;

  const largest = off.reduce((a, b) => (Math.abs(b.expected) > Math.abs(a.expected) ? b : a));
  const factor = largest.got / largest.expected;
  if (factor !== 0 && Math.abs(factor - 1) > 1e-3 && fits(({ expected }) => expected * factor, Math.abs(factor) + 1)) {
    return Number.isFinite(factor)
      ? { id: 'constant-factor', field, amount: Number(factor.toPrecision(4)) }
      : undefined;
  }
  const smallest = off.reduce((a, b) => (Math.abs(b.expected) < Math.abs(a.expected) ? b : a));
  const offset = smallest.got - smallest.expected;
  if (Math.abs(offset) > 1e-3 && Number.isFinite(offset) && fits(({ expected }) => expected + offset, 2)) {
    return { id: 'constant-offset', field, amount: Number(offset.toPrecision(4)) };
  }

  for (const name of Object.keys(typeof largest.trial.input === 'string' ? {} : largest.trial.input)) {
    const count = ({ trial }: Pair): number => {
      const list = valueAt(trial.input, [name]);
      return Array.isArray(list) ? list.length : Number.NaN;
    };
    if (Number.isNaN(count(largest))) continue;
    const found = Object.entries(COUNT_FACTORS).find(([, apply]) =>
      fits((pair) => apply(pair.expected, count(pair)), 100),
    );
    if (found) return { id: 'count-factor', field, factor: found[0], name };
  }
  return undefined;
}

/** The number of decimals that all the student's numbers were cut to, if they are the right ones but for that. */
export function decimalsRoundedTo(pairs: Pair[]): number | undefined {
  for (let decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
    if (!pairs.every(({ got }) => Number.isFinite(got) && Number(got.toFixed(decimals)) === got)) continue;
    // Whole numbers within 1 of each other are simply different numbers.
    const isCut = ({ expected, got }: Pair): boolean =>
      Math.abs(got - expected) < 10 ** -decimals * (1 - 1e-9) + Math.abs(expected) * 1e-14;
    return pairs.every(isCut) && pairs.some(({ got }) => got !== 0) ? decimals : undefined;
  }
  return undefined;
}

export function isNearlyRight(pairs: Pair[], decimals: number): boolean {
  const reach = ROUNDING_SPREAD * 10 ** -decimals;
  return (
    decimals > 0 &&
    pairs.every(({ expected, got }) => Math.abs(got - expected) <= reach * Math.max(1, Math.abs(expected)))
  );
}
