import type { Key } from 'hanamaru';
import { polyfit } from './ex13';
import { ascending, countAt, inputs, inTurn, redraw, scatter, telling, times, wellSpread } from './lib/data.key';
import { alsoWith, caret, mapValues } from './lib/forms.key';
import { leastSquares } from './lib/least-squares';
import {
  powers,
  type Regression,
  solveWithoutPivoting,
  soundRegressions,
  wellConditioned,
  wrongRegressions,
} from './lib/linear.key';
import { dot, sum } from './lib/sums';

const by =
  (regression: Regression): typeof polyfit =>
  (xs, ys, degree) =>
    regression(powers(xs, degree), ys).reverse();

/** Equations built from `cell` in place of xⁱ⁺ʲ, and `power` in place of the xⁱ on the right. */
const withPowers =
  (cell: (x: number, i: number, j: number) => number, power = Math.pow): typeof polyfit =>
  (xs, ys, degree) => {
    const matrix = times(degree + 1, (i) => times(degree + 1, (j) => sum(xs.map((x) => cell(x, i, j)))));
    const rhs = times(degree + 1, (i) =>
      dot(
        ys,
        xs.map((x) => power(x, i)),
      ),
    );
    return solveWithoutPivoting(matrix, rhs).reverse();
  };

const unreversed =
  (form: typeof polyfit): typeof polyfit =>
  (...args) =>
    form(...args).reverse();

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
    ...mapValues(wrongRegressions, (forms) => alsoWith(forms.map(by), [unreversed])),
    'lowest-power-first': unreversed(polyfit),
    'degree-ignored': (xs, ys) => polyfit(xs, ys, 1),
    'one-coefficient-short': alsoWith<typeof polyfit>([(xs, ys, degree) => polyfit(xs, ys, degree - 1)], [unreversed]),
    'no-constant': [
      by((columns, ys) => leastSquares(columns.slice(1), ys)),
      by((columns, ys) => [0, ...leastSquares(columns.slice(1), ys)]),
    ],
    'degree-zero': (xs, ys, degree) => polyfit(xs, ys, degree || 1),
    'sorted-apart': [
      (xs, ys, degree) => polyfit(ascending(xs), ys, degree),
      (xs, ys, degree) => polyfit(xs.toSorted(), ys, degree),
    ],
    caret: withPowers((x, i, j) => caret(x, i + j), caret),
    'wrong-power': [withPowers((x, i, j) => x ** (i * j)), withPowers((x, i, j) => x ** i + j)],
    'wrong-rhs': [() => 1, (x: number) => x, (x: number, i: number) => x ** (i + 1)].map((power) =>
      withPowers((x, i, j) => x ** (i + j), power),
    ),
  },
} satisfies Key<typeof polyfit>;
