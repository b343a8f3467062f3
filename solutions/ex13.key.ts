import type { Key } from 'hanamaru';
import { polyfit } from './ex13';
import { ascending, countAt, inputs, inTurn, redraw, scatter, telling, times, wellSpread } from './lib/data.key';
import { carry, mapValues } from './lib/forms.key';
import { leastSquares } from './lib/least-squares';
import { powers, type Regression, soundRegressions, wellConditioned, wrongRegressions } from './lib/linear.key';
import { sum } from './lib/sums';

const by =
  (regression: Regression): typeof polyfit =>
  (xs, ys, degree) =>
    regression(powers(xs, degree), ys).reverse();

export default {
  generate(random, position) {
    const degree = inTurn([1, 2, 0, 3], position);
    const draw = () => {
      const xs = inputs(random, position, countAt(random, position) + Math.max(0, degree - 1), degree === 3 ? 4 : 6);
      const weights = times(degree + 1, (k) => telling(random, 6, 1) / (k + 1) ** 2);
      const trend = xs.map((x) => sum(weights.map((weight, k) => weight * x ** k)));
      return { xs, ys: scatter(random, position, trend), degree };
    };
    return {
      args: redraw(draw, ({ xs, ys }) => wellSpread(xs) && wellSpread(ys) && wellConditioned(powers(xs, degree))),
    };
  },
  methods: mapValues(soundRegressions, by),
  mistakes: {
    ...carry(wrongRegressions, by),
    'lowest-power-first': (...args) => polyfit(...args).reverse(),
    'degree-ignored': (xs, ys) => polyfit(xs, ys, 1),
    'one-coefficient-short': (xs, ys, degree) => polyfit(xs, ys, degree - 1),
    'no-constant': [
      by((columns, ys) => leastSquares(columns.slice(1), ys)),
      by((columns, ys) => [0, ...leastSquares(columns.slice(1), ys)]),
    ],
    'degree-zero': (xs, ys, degree) => polyfit(xs, ys, degree || 1),
    'sorted-apart': [
      (xs, ys, degree) => polyfit(ascending(xs), ys, degree),
      (xs, ys, degree) => polyfit(xs.toSorted(), ys, degree),
    ],
  },
} satisfies Key<typeof polyfit>;
