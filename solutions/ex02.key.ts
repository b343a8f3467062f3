import type { Key } from 'hanamaru';
import { predict } from './ex01';
import { errors } from './ex02';
import { line, points } from './lib/data.key';
import { wrongErrors } from './lib/errors.key';
import { negated, shortLoops } from './lib/forms.key';
import { mean, sum } from './lib/sums';

export default {
  generate: (random, position) => ({ args: { ...points(random, position), ...line(random, position) } }),
  methods: {
    'term by term': (xs, ys, m, b) => ys.map((y, i) => y - b - m * xs[i]),
    'predicted − actual, negated': (xs, ys, m, b) => negated(xs.map((x, i) => m * x + (b - ys[i]))),
  },
  mistakes: {
    ...wrongErrors,
    'predicted-minus-actual': (...args) => negated(errors(...args)),
    absolute: (...args) => errors(...args).map(Math.abs),
    squared: (...args) => errors(...args).map((error) => error ** 2),
    'added-up': [(...args) => sum(errors(...args)), (...args) => mean(errors(...args))],
    'predictions-only': (xs, _ys, m, b) => predict(xs, m, b),
    'x-y-mixed': [
      (xs, ys, m, b) => errors(ys, xs, m, b),
      (xs, _ys, m, b) => errors(xs, xs, m, b),
      (_xs, ys, m, b) => errors(ys, ys, m, b),
    ],
    'paired-by-value': (xs, ys, m, b) => xs.map((x) => ys[xs.indexOf(x)] - (m * x + b)),
    'skips-a-point': shortLoops.map((loop) => (xs, ys, m, b) => loop(errors(xs, ys, m, b))),
  },
} satisfies Key<typeof errors>;
