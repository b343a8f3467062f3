import type { Key } from 'hanamaru';
import { fit } from './ex09';
import { covariance, fittablePoints, times } from './lib/data.key';
import { centredSums, type Fit, rawSums, soundFits, throughMeans, wrongFits } from './lib/fits.key';
import { carry, mapValues } from './lib/forms.key';
import { deviations, dot, mean, sum } from './lib/sums';

const allEqual = (xs: number[]): boolean => new Set(xs).size === 1;

const throwingWhen =
  (refuses: (xs: number[], ys: number[]) => boolean, method: Fit): Fit =>
  (xs, ys) => {
    if (refuses(xs, ys)) throw new Error('No line fits.');
    return method(xs, ys);
  };

const guarded = (method: Fit): Fit => throwingWhen(allEqual, method);

const answeringInstead = (answer: (ys: number[]) => unknown) => (xs: number[], ys: number[]) =>
  allEqual(xs) ? answer(ys) : fit(xs, ys);

/** Σ(x − x̄) is 0 or a rounding error, and the same one for everyone who adds in order. */
const unsquared = throughMeans((xs, ys) => dot(deviations(xs), deviations(ys)) / sum(deviations(xs)));

export default {
  generate(random, position) {
    if (position.index % 6 !== 3) return { args: { ...fittablePoints(random, position) } };
    // With a whole x and a count that is a power of two, the mean is exact however it is computed.
    const [x, count] = [random.int(-9, 9), position.index === 3 ? 2 : 8];
    return { args: { xs: times(count, () => x), ys: times(count, (i) => 3 * i + random.int(0, 2)) }, throws: true };
  },
  methods: mapValues(soundFits, guarded),
  mistakes: {
    ...carry(wrongFits, guarded),
    'missing-n': guarded(throughMeans((xs, ys) => rawSums(xs, ys, 1).m)),
    'no-throw': [
      centredSums,
      answeringInstead(() => undefined),
      answeringInstead(() => null),
      answeringInstead(() => ({ m: 0, b: 0 })),
      answeringInstead((ys) => ({ m: 0, b: mean(ys) })),
    ],
    'throws-too-often': [
      throwingWhen((xs) => allEqual(xs.slice(0, 2)), fit),
      throwingWhen((xs) => xs[0] === xs.at(-1), fit),
      throwingWhen((xs) => new Set(xs).size < xs.length, fit),
    ],
    'throws-on-flat': throwingWhen((xs, ys) => covariance(xs, ys) === 0, fit),
    'not-squared': [guarded(unsquared), throwingWhen((xs) => sum(deviations(xs)) === 0, unsquared)],
  },
} satisfies Key<typeof fit>;
