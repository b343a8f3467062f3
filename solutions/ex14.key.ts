import type { Key } from 'hanamaru';
import { fit } from './ex09';
import { multipleRegression } from './ex14';
import { countAt, inputs, inTurn, redraw, scatter, telling, times, wellSpread } from './lib/data.key';
import { carry, mapValues } from './lib/forms.key';
import { leastSquares } from './lib/least-squares';
import type { Line } from './lib/line';
import {
  type Matrix,
  type Regression,
  soundRegressions,
  transpose,
  wellConditioned,
  wrongRegressions,
} from './lib/linear.key';
import { dot, mean, sum } from './lib/sums';

type Solver = typeof multipleRegression;

const design = (rows: Matrix): Matrix => transpose(rows.map((row) => [1, ...row]));

const by =
  (regression: Regression): Solver =>
  (rows, ys) =>
    regression(design(rows), ys);

/** One simple regression a column; students differ in where the intercept then comes from. */
const columnByColumn =
  (intercept: (lines: Line[], meanY: number) => number): Solver =>
  (rows, ys) => {
    const lines = transpose(rows).map((column) => fit(column, ys));
    return [intercept(lines, mean(ys)), ...lines.map(({ m }) => m)];
  };

export default {
  generate(random, position) {
    const width = inTurn([1, 2, 3, 4], position);
    const draw = () => {
      const count = countAt(random, position) + width - 1;
      const rows = transpose(times(width, () => inputs(random, position, count, 7)));
      const weights = times(width + 1, () => telling(random, 3, 1));
      const trend = rows.map((row) => dot([1, ...row], weights));
      return { rows, ys: scatter(random, position, trend) };
    };
    return { args: redraw(draw, ({ rows, ys }) => wellSpread(ys) && wellConditioned(design(rows))) };
  },
  methods: mapValues(soundRegressions, by),
  mistakes: {
    ...carry(wrongRegressions, by),
    'intercept-last': by(([ones, ...columns], ys) => leastSquares([...columns, ones], ys)),
    reversed: (rows, ys) => multipleRegression(rows, ys).reverse(),
    'no-ones-column': [
      (rows, ys) => leastSquares(transpose(rows), ys),
      (rows, ys) => [0, ...leastSquares(transpose(rows), ys)],
    ],
    'intercept-dropped': (rows, ys) => multipleRegression(rows, ys).slice(1),
    'intercept-is-mean': (rows, ys) => multipleRegression(rows, ys).with(0, mean(ys)),
    'columns-ignored': [1, 2, 3].map((width) => by((columns, ys) => leastSquares(columns.slice(0, width + 1), ys))),
    'column-by-column': [
      columnByColumn((lines, meanY) => meanY + sum(lines.map(({ b }) => b - meanY))),
      columnByColumn((lines) => lines[0].b),
      columnByColumn((lines) => lines[lines.length - 1].b),
      columnByColumn((lines) => mean(lines.map(({ b }) => b))),
    ],
    'size-one-short': by((columns, ys) => leastSquares(columns.slice(0, -1), ys)),
    // An array of one number counts as that number in arithmetic, and a longer one as NaN.
    'row-not-spread': (rows, ys) => (rows[0].length === 1 ? multipleRegression(rows, ys) : [Number.NaN, Number.NaN]),
  },
} satisfies Key<typeof multipleRegression>;
