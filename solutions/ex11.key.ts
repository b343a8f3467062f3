import type { Key } from 'hanamaru';
import { predict } from './ex01';
import { errors } from './ex02';
import { residualReport } from './ex11';
import { fittablePoints } from './lib/data.key';
import { exampleLine, type Fit, soundFits, wrongIntercepts, wrongSlopes } from './lib/fits.key';
import { caret, carry, mapValues, negated, squares, unseeded } from './lib/forms.key';
import { deviations, dot, sum, sumOfSquares } from './lib/sums';

type Report = ReturnType<typeof residualReport>;

const reportOf = (fit: Fit) => (xs: number[], ys: number[]) => {
  const { m, b } = fit(xs, ys);
  const residuals = errors(xs, ys, m, b);
  return { fitted: predict(xs, m, b), residuals, sse: sumOfSquares(residuals) };
};

const changing = (change: (right: Report, ys: number[]) => Partial<Report>) => (xs: number[], ys: number[]) => {
  const right = residualReport(xs, ys);
  return { ...right, ...change(right, ys) };
};

export default {
  generate: (random, position) => ({ args: { ...fittablePoints(random, position) } }),
  methods: {
    ...mapValues(soundFits, reportOf),
    'S as Σy² − Σy·ŷ': changing(({ fitted }, ys) => ({ sse: sumOfSquares(ys) - dot(ys, fitted) })),
  },
  mistakes: {
    ...carry({ ...wrongSlopes, ...wrongIntercepts }, reportOf),
    'fitted-minus-actual': [
      changing(({ residuals }) => ({ residuals: negated(residuals) })),
      changing(({ residuals, sse }) => ({ residuals: negated(residuals), sse: sse / residuals.length })),
      changing(({ residuals }) => ({ residuals: negated(residuals), sse: 0 })),
    ],
    'residuals-lose-sign': [
      changing(({ residuals }) => ({ residuals: residuals.map(Math.abs) })),
      changing(({ residuals }) => ({ residuals: residuals.map((residual) => residual ** 2) })),
    ],
    'mean-not-sum': [0, 1].map((fewer) => changing(({ sse }, ys) => ({ sse: sse / (ys.length - fewer) }))),
    'not-squared': changing(() => ({ sse: 0 })),
    absolute: changing(({ residuals }) => ({ sse: sum(residuals.map(Math.abs)) })),
    'square-root': changing(({ sse }) => ({ sse: Math.sqrt(sse) })),
    caret: changing(({ residuals }) => ({ sse: sum(residuals.map((residual) => caret(residual))) })),
    'one-point-only': changing(({ residuals }) => ({ sse: sumOfSquares(residuals.slice(-1)) })),
    'around-the-mean': [
      changing((_right, ys) => ({ sse: sumOfSquares(deviations(ys)) })),
      changing((_right, ys) => ({ residuals: deviations(ys), sse: sumOfSquares(deviations(ys)) })),
      changing(({ fitted }) => ({ sse: sumOfSquares(deviations(fitted)) })),
    ],
    'reduce-no-start': changing(({ residuals }) => ({ sse: unseeded(residuals, squares(residuals)) })),
    'example-line': reportOf(exampleLine),
  },
} satisfies Key<typeof residualReport>;
