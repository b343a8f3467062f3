import type { Key } from 'hanamaru';
import { errors } from './ex02';
import { fit } from './ex09';
import { rSquared } from './ex15';
import { correlation, fittablePoints } from './lib/data.key';
import { exampleLine, type Fit, soundFits, wrongIntercepts } from './lib/fits.key';
import { caret, carry, mapValues, squares, unseeded } from './lib/forms.key';
import { deviations, sum, sumOfSquares } from './lib/sums';

interface Parts {
  xs: number[];
  ys: number[];
  residuals: number[];
  sse: number;
  total: number;
}

const from =
  (combine: (parts: Parts) => number, method: Fit = fit): typeof rSquared =>
  (xs, ys) => {
    const { m, b } = method(xs, ys);
    const residuals = errors(xs, ys, m, b);
    return combine({ xs, ys, residuals, sse: sumOfSquares(residuals), total: sumOfSquares(deviations(ys)) });
  };

const ofLine = (method: Fit): typeof rSquared => from(({ sse, total }) => 1 - sse / total, method);

export default {
  generate: (random, position) => ({ args: { ...fittablePoints(random, position) } }),
  methods: { ...mapValues(soundFits, ofLine), 'squared correlation': (xs, ys) => correlation(xs, ys) ** 2 },
  mistakes: {
    ...carry(wrongIntercepts, ofLine),
    correlation: [correlation, (xs, ys) => Math.abs(correlation(xs, ys))],
    'squared-again': (xs, ys) => rSquared(xs, ys) ** 2,
    'unexplained-share': from(({ sse, total }) => sse / total),
    'ratio-inverted': from(({ sse, total }) => 1 - total / sse),
    'misplaced-brackets': from(({ sse, total }) => (1 - sse) / total),
    'mean-and-sum': [
      from(({ sse, total, ys }) => 1 - sse / ys.length / total),
      from(({ sse, total, ys }) => 1 - sse / (total / ys.length)),
    ],
    'total-not-centred': from(({ sse, ys }) => 1 - sse / sumOfSquares(ys)),
    'total-of-x': from(({ sse, xs }) => 1 - sse / sumOfSquares(deviations(xs))),
    'not-squared': () => 1,
    absolute: from(({ residuals, ys }) => 1 - sum(residuals.map(Math.abs)) / sum(deviations(ys).map(Math.abs))),
    adjusted: from(({ sse, total, ys }) => 1 - sse / (ys.length - 2) / (total / (ys.length - 1))),
    percent: (xs, ys) => 100 * rSquared(xs, ys),
    // Σ(y − ȳ) is 0 or a rounding error, and the same one for everyone who adds in order.
    'total-not-squared': from(({ sse, ys }) => 1 - sse / sum(deviations(ys))),
    'reduce-no-start': [
      from(({ residuals, total }) => 1 - unseeded(residuals, squares(residuals)) / total),
      from(({ sse, ys }) => 1 - sse / unseeded(ys, squares(deviations(ys)))),
      from(({ residuals, ys }) => 1 - unseeded(residuals, squares(residuals)) / unseeded(ys, squares(deviations(ys)))),
      from(({ residuals, ys }) => 1 - unseeded(ys, squares(residuals)) / unseeded(ys, squares(deviations(ys)))),
    ],
    caret: [
      from(({ sse, ys }) => 1 - sse / sum(deviations(ys).map((dy) => caret(dy)))),
      from(({ residuals, ys }) => 1 - sum(residuals.map((r) => caret(r))) / sum(deviations(ys).map((dy) => caret(dy)))),
    ],
    'example-line': ofLine(exampleLine),
  },
} satisfies Key<typeof rSquared>;
