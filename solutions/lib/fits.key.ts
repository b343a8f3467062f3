import { ascending, correlation, covariance, variance } from './data.key';
import { caret, mapValues, products, shortLoops, squares, unseeded } from './forms.key';
import type { Line } from './line';
import { powers, type Regression, soundRegressions } from './linear.key';
import { deviations, dot, mean, sum, sumOfSquares } from './sums';

/** A way to find the line. Unlike ex09's reference, the fits in this file do not throw when all x are equal. */
export type Fit = (xs: number[], ys: number[]) => Line;
type Slope = (xs: number[], ys: number[]) => number;

const slope: Slope = (xs, ys) => covariance(xs, ys) / variance(xs);

export const throughMeans =
  (findSlope: Slope): Fit =>
  (xs, ys) => {
    const m = findSlope(xs, ys);
    return { m, b: mean(ys) - m * mean(xs) };
  };

export const withIntercept =
  (intercept: (xs: number[], ys: number[], m: number) => number): Fit =>
  (xs, ys) => {
    const m = slope(xs, ys);
    return { m, b: intercept(xs, ys, m) };
  };

export const byRegression =
  (regression: Regression): Fit =>
  (xs, ys) => {
    const [b, m] = regression(powers(xs, 1), ys);
    return { m, b };
  };

export const centredSums = throughMeans(slope);

export function rawSums(xs: number[], ys: number[], n = xs.length): Line {
  const m = (n * dot(xs, ys) - sum(xs) * sum(ys)) / (n * sumOfSquares(xs) - sum(xs) ** 2);
  return { m, b: (sum(ys) - m * sum(xs)) / n };
}

const runningUpdate: Fit = (xs, ys) => {
  let [meanX, meanY, sxx, sxy] = [0, 0, 0, 0];
  xs.forEach((x, i) => {
    const dx = x - meanX;
    meanX += dx / (i + 1);
    meanY += (ys[i] - meanY) / (i + 1);
    sxx += dx * (x - meanX);
    sxy += dx * (ys[i] - meanY);
  });
  return { m: sxy / sxx, b: meanY - (sxy / sxx) * meanX };
};

/** Methods that keep their digits however far x is from 0. */
export const stableFits: Record<string, Fit> = {
  'only x centred': throughMeans((xs, ys) => dot(deviations(xs), ys) / sumOfSquares(deviations(xs))),
  'shifted by the first x': throughMeans((xs, ys) => {
    const shifted = xs.map((x) => x - xs[0]);
    return rawSums(shifted, ys).m;
  }),
  'running update (Welford)': runningUpdate,
  'from the correlation': throughMeans((xs, ys) => correlation(xs, ys) * Math.sqrt(variance(ys) / variance(xs))),
};

export const soundFits: Record<string, Fit> = {
  'raw sums': rawSums,
  ...stableFits,
  ...mapValues(soundRegressions, byRegression),
};

/** The fit of someone who takes each sum ÷ `count` for the mean. */
const dividingSumsBy =
  (count: number): Fit =>
  (xs, ys) => {
    const [meanX, meanY] = [sum(xs) / count, sum(ys) / count];
    const [dx, dy] = [xs.map((x) => x - meanX), ys.map((y) => y - meanY)];
    const m = dot(dx, dy) / sumOfSquares(dx);
    return { m, b: meanY - m * meanX };
  };

/** A slope from the deviations, with Sxy and Sxx each added up by `total`. */
const addedUpBy = (total: (terms: number[], xs: number[]) => number): Fit =>
  throughMeans((xs, ys) => total(products(deviations(xs), deviations(ys)), xs) / total(squares(deviations(xs)), xs));

/** The line of the lessons' four students, whatever the points. */
export const exampleLine: Fit = () => ({ m: 1.4, b: 1.5 });

/** Slips in the slope, which every exercise that fits a line inherits. */
export const wrongSlopes: Record<string, Fit[]> = {
  'x-on-y': [(xs, ys) => centredSums(ys, xs), throughMeans((xs, ys) => slope(ys, xs))],
  'not-centred': [
    throughMeans((xs, ys) => dot(xs, ys) / sumOfSquares(xs)),
    (xs, ys) => ({ m: dot(xs, ys) / sumOfSquares(xs), b: 0 }),
  ],
  'fixed-count': [dividingSumsBy(4), (xs, ys) => rawSums(xs, ys, 4)],
};

export const wrongIntercepts: Record<string, Fit[]> = {
  'intercept-sign': [
    withIntercept((xs, ys, m) => mean(ys) + m * mean(xs)),
    withIntercept((xs, ys, m) => m * mean(xs) - mean(ys)),
  ],
  'm-b-swapped': [
    (xs, ys) => {
      const { m, b } = centredSums(xs, ys);
      return { m: b, b: m };
    },
  ],
};

/** Every slip in the formula itself. */
export const wrongFits: Record<string, Fit[]> = {
  ...wrongSlopes,
  ...wrongIntercepts,
  'slope-inverted': [throughMeans((xs, ys) => variance(xs) / covariance(xs, ys))],
  'mixed-divisors': [
    throughMeans((xs, ys) => (slope(xs, ys) * xs.length) / (xs.length - 1)),
    throughMeans((xs, ys) => (slope(xs, ys) * (xs.length - 1)) / xs.length),
    throughMeans((xs, ys) => slope(xs, ys) * xs.length),
    throughMeans((xs, ys) => slope(xs, ys) / xs.length),
  ],
  caret: [throughMeans((xs, ys) => dot(deviations(xs), deviations(ys)) / sum(deviations(xs).map((dx) => caret(dx))))],
  'two-points': [
    (xs, ys) => centredSums([xs[0], xs[xs.length - 1]], [ys[0], ys[ys.length - 1]]),
    throughMeans((xs, ys) => (ys[ys.length - 1] - ys[0]) / (xs[xs.length - 1] - xs[0])),
    (xs, ys) => centredSums(xs.slice(0, 2), ys.slice(0, 2)),
  ],
  'sorted-apart': [(xs, ys) => centredSums(ascending(xs), ys), (xs, ys) => centredSums(xs.toSorted(), ys)],
  'means-swapped': [withIntercept((xs, ys, m) => mean(xs) - m * mean(ys))],
  'sums-for-means': [dividingSumsBy(1)],
  'one-mean-twice': [
    withIntercept((xs, _ys, m) => mean(xs) - m * mean(xs)),
    withIntercept((_xs, ys, m) => mean(ys) - m * mean(ys)),
  ],
  'intercept-formula': [
    withIntercept((xs, ys, m) => (mean(ys) - m) * mean(xs)),
    withIntercept((xs, ys) => mean(ys) - mean(xs)),
  ],
  'skips-a-point': shortLoops.map((loop) => addedUpBy((terms) => sum(loop(terms)))),
  'one-point-only': [addedUpBy((terms) => terms[terms.length - 1])],
  'reduce-no-start': [
    addedUpBy((terms, xs) => unseeded(xs, terms)),
    addedUpBy((terms, xs) => unseeded(deviations(xs), terms)),
  ],
  'intercept-from-sums': [
    withIntercept((xs, ys, m) => sum(ys) - m * sum(xs)),
    withIntercept((xs, ys, m) => sum(ys) - m * mean(xs)),
    withIntercept((xs, ys, m) => mean(ys) - m * sum(xs)),
  ],
};
