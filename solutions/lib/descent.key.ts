import type { Position, Random } from 'hanamaru';
import { errors } from '../ex02';
import { mse } from '../ex03';
import { gradient } from '../ex05';
import { step } from '../ex06';
import { countAt, fittablePoints } from './data.key';
import type { Run } from './descent-log';
import { alsoWith, carry, mapValues, only, shortLoops } from './forms.key';
import type { Line } from './line';
import { dot, mean, sum, sumOfSquares } from './sums';

type Gradient = typeof gradient;
export type Step = typeof step;
export type Descent = (xs: number[], ys: number[], rate: number, steps: number) => Line;

/** A rate that converges: the MSE's curvature is at most 2·(mean x² + 1), and any rate below 2 / curvature does. */
export function safeRate(random: Random, xs: number[], share = random.decimal(0.2, 0.7, 2)): number {
  return Number((share / (sumOfSquares(xs) / xs.length + 1)).toPrecision(2));
}

/** A long run gets few points, so that grading stays quick, and a low rate, so that every update still shows. */
export function run(random: Random, position: Position, steps: number): Run {
  const count = Math.min(countAt(random, position), Math.max(3, Math.floor(900 / (steps + 1))));
  const { xs, ys } = fittablePoints(random, position, count, 6);
  return { xs, ys, rate: safeRate(random, xs, steps > 200 ? random.int(5, 15) / steps : undefined), steps };
}

/** The MSE is a quadratic, so rounding is the only error, and it grows as `h` shrinks. */
const centralDifferences =
  (h: number): Gradient =>
  (xs, ys, m, b) => ({
    dm: (mse(xs, ys, m + h, b) - mse(xs, ys, m - h, b)) / (2 * h),
    db: (mse(xs, ys, m, b + h) - mse(xs, ys, m, b - h)) / (2 * h),
  });

export const soundGradients: Record<string, Gradient> = {
  'point by point': (xs, ys, m, b) => ({
    dm: sum(xs.map((x, i) => (2 / xs.length) * (m * x + b - ys[i]) * x)),
    db: sum(xs.map((x, i) => (2 / xs.length) * (m * x + b - ys[i]))),
  }),
  'from raw sums': (xs, ys, m, b) => ({
    dm: (2 * (m * sumOfSquares(xs) + b * sum(xs) - dot(xs, ys))) / xs.length,
    db: 2 * (m * mean(xs) + b - mean(ys)),
  }),
  'central differences, h = 1e-4': centralDifferences(1e-4),
  'central differences, h = 1e-6': centralDifferences(1e-6),
};

/** A gradient with its two parts changed; `n` is the number of points. */
export const altered =
  (change: (dm: number, db: number, n: number) => [number, number], base = gradient): Gradient =>
  (xs, ys, m, b) => {
    const old = base(xs, ys, m, b);
    const [dm, db] = change(old.dm, old.db, xs.length);
    return { dm, db };
  };

const scaled = (factor: (n: number) => number, base = gradient): Gradient =>
  altered((dm, db, n) => [dm * factor(n), db * factor(n)], base);

/** The gradient from the terms that `keep` leaves, still divided by the full n. */
const partial =
  (keep: (terms: number[]) => number[]): Gradient =>
  (xs, ys, m, b) => {
    const kept = keep(errors(xs, ys, m, b));
    return { dm: (-2 * dot(kept, keep(xs))) / xs.length, db: (-2 * sum(kept)) / xs.length };
  };

export const wrongGradients: Record<string, Gradient[]> = {
  uphill: [scaled(() => -1)],
  'missing-two': [scaled(() => 0.5)],
  'sum-not-mean': [1, 0.5, -1, -0.5].map((share) => scaled((n) => share * n)),
  'fixed-count': [scaled((n) => n / 4)],
  'missing-x': [altered((_dm, db) => [db, db])],
  'parts-swapped': [altered((dm, db) => [db, dm])],
  'missing-brackets': [(xs, ys, m, b) => gradient(xs, ys, m, -b)],
  'skips-a-point': shortLoops.flatMap((loop): Gradient[] => [
    partial(loop),
    (xs, ys, m, b) => gradient(loop(xs), loop(ys), m, b),
  ]),
  'one-sign': [altered((dm, db) => [-dm, db]), altered((dm, db) => [dm, -db])],
  'extra-x': [altered((dm) => [dm, dm])],
  'one-point-only': [partial((terms) => terms.slice(-1)), partial((terms) => terms.slice(0, 1))],
  'x-y-mixed': [(xs, ys, m, b) => gradient(ys, xs, m, b)],
};

const factorSlips = [() => -1, () => 0.5, (n: number) => n].map((factor) => (base: Gradient) => scaled(factor, base));

/** Rarer slips, and pairs with a wrong factor. A long descent on each would cost more than it tells. */
export const moreWrongGradients: Record<string, Gradient[]> = {
  ...mapValues(only(wrongGradients, 'missing-x', 'missing-brackets', 'parts-swapped'), (forms) =>
    alsoWith(forms, factorSlips),
  ),
  'no-intercept': [(xs, ys, m) => gradient(xs, ys, m, 0)],
  'm-b-swapped': [(xs, ys, m, b) => gradient(xs, ys, b, m)],
};

export const stepBy =
  (slopes: Gradient): Step =>
  (xs, ys, m, b, rate) => {
    const { dm, db } = slopes(xs, ys, m, b);
    return { m: m - rate * dm, b: b - rate * db };
  };

export const soundSteps = mapValues(soundGradients, stepBy);

export const wrongSteps: Record<string, Step[]> = {
  ...carry(wrongGradients, stepBy),
  uphill: [-1, -0.5].map((factor) => stepBy(scaled(() => factor))),
  'one-after-the-other': [
    (xs, ys, m, b, rate) => {
      const newM = step(xs, ys, m, b, rate).m;
      return { m: newM, b: step(xs, ys, newM, b, rate).b };
    },
    (xs, ys, m, b, rate) => {
      const newB = step(xs, ys, m, b, rate).b;
      return { m: step(xs, ys, m, newB, rate).m, b: newB };
    },
  ],
  'intercept-not-updated': [stepBy(altered((dm) => [dm, 0]))],
};

export const repeated =
  (update: Step, start: Line = { m: 0, b: 0 }): Descent =>
  (xs, ys, rate, steps) => {
    let line = start;
    for (let done = 0; done < steps; done++) line = update(xs, ys, line.m, line.b, rate);
    return line;
  };

/** Descent in which `share` of each gradient is left over in the totals for the next. */
const withLeftovers =
  (share: (n: number) => number): Descent =>
  (xs, ys, rate, steps) => {
    let total = { dm: 0, db: 0 };
    const leaky: Gradient = (...args) => {
      const { dm, db } = gradient(...args);
      total = { dm: dm + share(xs.length) * total.dm, db: db + share(xs.length) * total.db };
      return total;
    };
    return repeated(stepBy(leaky))(xs, ys, rate, steps);
  };

/** An update that moves the line after each point, by `share` of that point's own gradient. */
const pointByPoint =
  (share: (n: number) => number): Step =>
  (xs, ys, m, b, rate) =>
    xs.reduce(
      (line, x, i) => {
        const move = 2 * rate * share(xs.length) * (ys[i] - (line.m * x + line.b));
        return { m: line.m + move * x, b: line.b + move };
      },
      { m, b },
    );

export const soundDescents = mapValues(soundSteps, repeated);

export const wrongDescents: Record<string, Descent[]> = {
  ...carry(wrongSteps, (update) => repeated(update)),
  'update-per-point': [pointByPoint(() => 1), pointByPoint((n) => 1 / n)].map((update) => repeated(update)),
  'gradient-once': [(xs, ys, rate, steps) => step(xs, ys, 0, 0, rate * steps)],
  'totals-not-reset': [withLeftovers(() => 1), withLeftovers((n) => 1 / n), withLeftovers((n) => -2 / n)],
};
