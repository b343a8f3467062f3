import type { Key } from 'hanamaru';
import { errors } from './ex02';
import { mse } from './ex03';
import { line, points, variance } from './lib/data.key';
import { wrongErrors } from './lib/errors.key';
import { alsoWith, caret, carry, mapValues, negated, shortLoops, squares, unseeded } from './lib/forms.key';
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

const undivided =
  (form: typeof mse): typeof mse =>
  (xs, ys, m, b) =>
    form(xs, ys, m, b) * xs.length;

const alsoUndivided = (...forms: (typeof mse)[]): (typeof mse)[] => alsoWith(forms, [undivided]);

/** The mean of the squares, by a `reduce` with no initial value on the array that `over` gives. */
const reducing =
  (over: (misses: number[], xs: number[], ys: number[]) => number[]): typeof mse =>
  (xs, ys, m, b) => {
    const misses = errors(xs, ys, m, b);
    return unseeded(over(misses, xs, ys), squares(misses)) / xs.length;
  };

const onWrongErrors = carry(
  wrongErrors,
  (wrong): typeof mse =>
    (xs, ys, m, b) =>
      sumOfSquares(wrong(xs, ys, m, b)) / xs.length,
);

export default {
  generate: (random, position) => ({ args: { ...points(random, position), ...line(random, position) } }),
  methods: {
    'running mean': ofErrors((misses) => misses.reduce((soFar, error, i) => soFar + (error ** 2 - soFar) / (i + 1), 0)),
    'variance plus squared bias': ofErrors((misses) => variance(misses) + mean(misses) ** 2),
    'length of the error vector': ofErrors((misses, n) => Math.hypot(...misses) ** 2 / n),
  },
  mistakes: {
    ...mapValues(onWrongErrors, (forms) => alsoUndivided(...forms)),
    'not-squared': alsoWith(
      allForms((error) => error),
      [(form) => (xs, ys, m, b) => form(xs, ys, m, -b)],
    ),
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
    'square-root': [(...args) => Math.sqrt(mse(...args)), ofErrors((misses) => Math.hypot(...misses))],
    'skips-a-point': alsoUndivided(
      ...shortLoops.map((loop) => ofErrors((misses, n) => sumOfSquares(loop(misses)) / n)),
    ),
    'one-point-only': alsoUndivided(
      ofErrors((misses, n) => misses[n - 1] ** 2 / n),
      ofErrors((misses, n) => misses[0] ** 2 / n),
    ),
    'divided-in-loop': ofErrors((misses, n) => misses.reduce((total, error) => (total + error ** 2) / n, 0)),
    'part-squared': [
      (xs, ys, m, b) => mean(xs.map((x, i) => ys[i] - (m * x + b) ** 2)),
      (xs, ys, m, b) => mean(xs.map((x, i) => ys[i] - m * x - b ** 2)),
      (xs, ys, m, b) => mean(xs.map((x, i) => m * x + b - ys[i] ** 2)),
    ],
    'root-for-square': [Math.sqrt, (error: number) => Math.sqrt(Math.abs(error))].map((root) =>
      ofErrors((misses) => mean(misses.map(root))),
    ),
    'reduce-no-start': alsoUndivided(
      reducing((misses) => misses),
      reducing(negated),
      reducing((_misses, xs) => xs),
      reducing((_misses, _xs, ys) => ys),
    ),
  },
} satisfies Key<typeof mse>;
