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
    'paired-by-value': (xs, ys, m, b) => xs.map((x) => ys[xs.indexOf(x)] - (m * x + b)),
    'skips-a-point': shortLoops.map((loop) => (xs, ys, m, b) => loop(errors(xs, ys, m, b))),
    'x-as-index': [0, 1].map((first) => (xs, ys, m, b) => xs.map((x) => ys[x - first] - (m * x + b))),
    'map-parameters-swapped': [
      (xs, ys, m, b) => xs.map((i, x) => ys[i] - (m * x + b)),
      (xs, ys, m, b) => ys.map((i, y) => y - (m * xs[i] + b)),
    ],
    'every-pair': [
      (xs, ys, m, b) => xs.flatMap((x) => ys.map((y) => y - (m * x + b))),
      (xs, ys, m, b) => ys.flatMap((y) => xs.map((x) => y - (m * x + b))),
    ],
    'one-value': [0, -1].flatMap((place) => [
      (...args) => errors(...args).at(place),
      (...args) => [errors(...args).at(place)],
    ]),
  },
} satisfies Key<typeof errors>;
