import type { Key } from 'hanamaru';
import { errors } from './ex02';
import type { gradient } from './ex05';
import { line, points } from './lib/data.key';
import { altered, moreWrongGradients, soundGradients, wrongGradients } from './lib/descent.key';
import { products, squares, unseeded } from './lib/forms.key';
import { dot, sum, sumOfSquares } from './lib/sums';

/** The gradient from the two totals that stand for Σ(error·x) and Σ error. */
const fromTotals =
  (totals: (misses: number[], xs: number[], ys: number[]) => [number, number]): typeof gradient =>
  (xs, ys, m, b) => {
    const [dm, db] = totals(errors(xs, ys, m, b), xs, ys).map((total) => (-2 * total) / xs.length);
    return { dm, db };
  };

export default {
  generate: (random, position) => ({ args: { ...points(random, position), ...line(random, position) } }),
  methods: soundGradients,
  mistakes: {
    ...wrongGradients,
    ...moreWrongGradients,
    'no-minus-two': altered((dm, db) => [dm / -2, db / -2]),
    'one-factor': [
      altered((dm, db) => [dm, db / 2]),
      altered((dm, db) => [dm / 2, db]),
      altered((dm, db, n) => [dm, db * n]),
      altered((dm, db, n) => [dm * n, db]),
    ],
    'product-of-sums': [
      fromTotals((misses, xs) => [sum(misses) * sum(xs), sum(misses)]),
      fromTotals((misses, xs) => [(sum(misses) * sum(xs)) / xs.length, sum(misses)]),
    ],
    squared: fromTotals((misses, xs) => [dot(squares(misses), xs), sumOfSquares(misses)]),
    absolute: fromTotals((misses, xs) => [dot(misses.map(Math.abs), xs), sum(misses.map(Math.abs))]),
    'wrong-weight': [
      fromTotals((misses, _xs, ys) => [dot(misses, ys), sum(misses)]),
      fromTotals((misses) => [sum(misses.map((error, i) => error * i)), sum(misses)]),
    ],
    'reduce-no-start': [
      fromTotals((misses, xs) => [unseeded(misses, products(misses, xs)), sum(misses)]),
      fromTotals((misses, xs) => [unseeded(xs, products(misses, xs)), sum(misses)]),
      fromTotals((misses, xs) => [unseeded(xs, products(misses, xs)), unseeded(xs, misses)]),
    ],
  },
} satisfies Key<typeof gradient>;
