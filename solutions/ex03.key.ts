import type { Key } from 'hanamaru';
import { errors } from './ex02';
import { mse } from './ex03';
import { line, points, variance } from './lib/data.key';
import { wrongErrors } from './lib/errors.key';
import { caret, carry, negated, shortLoops } from './lib/forms.key';
import { mean, sum, sumOfSquares } from './lib/sums';

type Measure = (misses: number[], n: number) => number;

const ofErrors =
  (measure: Measure): typeof mse =>
  (xs, ys, m, b) =>
    measure(errors(xs, ys, m, b), xs.length);

/** A measure as a total and as a mean, of errors taken either way round. */
const allForms = (term: (error: number) => number): (typeof mse)[] =>
  [sum, mean].flatMap((total) => [
    ofErrors((misses) => total(misses.map(term))),
    ofErrors((misses) => total(negated(misses).map(term))),
  ]);

export default {
  generate: (random, position) => ({ args: { ...points(random, position), ...line(random, position) } }),
  methods: {
    'running mean': ofErrors((misses) => misses.reduce((soFar, error, i) => soFar + (error ** 2 - soFar) / (i + 1), 0)),
    'variance plus squared bias': ofErrors((misses) => variance(misses) + mean(misses) ** 2),
    'length of the error vector': ofErrors((misses, n) => Math.hypot(...misses) ** 2 / n),
  },
  mistakes: {
    ...carry(
      wrongErrors,
      (wrong): typeof mse =>
        (xs, ys, m, b) =>
          sumOfSquares(wrong(xs, ys, m, b)) / xs.length,
    ),
    'not-squared': allForms((error) => error),
    absolute: [sum, mean].map((total) => ofErrors((misses) => total(misses.map(Math.abs)))),
    caret: allForms((error) => caret(error)),
    doubled: allForms((error) => error * 2),
    'squared-after-adding': [
      ofErrors((misses, n) => sum(misses) ** 2 / n),
      ofErrors((misses) => mean(misses) ** 2),
      ofErrors((misses) => sum(misses) ** 2),
    ],
    'squared-separately': (xs, ys, m, b) => mean(xs.map((x, i) => ys[i] ** 2 - (m * x + b) ** 2)),
    'sum-not-mean': ofErrors(sumOfSquares),
    'n-minus-one': ofErrors((misses, n) => sumOfSquares(misses) / (n - 1)),
    halved: (...args) => mse(...args) / 2,
    'fixed-count': ofErrors((misses) => sumOfSquares(misses) / 4),
    'square-root': (...args) => Math.sqrt(mse(...args)),
    'skips-a-point': shortLoops.map((loop) => ofErrors((misses, n) => sumOfSquares(loop(misses)) / n)),
    'one-point-only': [ofErrors((misses, n) => misses[n - 1] ** 2 / n), ofErrors((misses, n) => misses[0] ** 2 / n)],
    'divided-in-loop': ofErrors((misses, n) => misses.reduce((total, error) => (total + error ** 2) / n, 0)),
  },
} satisfies Key<typeof mse>;
