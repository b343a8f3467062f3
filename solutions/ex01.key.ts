import type { Key } from 'hanamaru';
import { predict } from './ex01';
import { line, points } from './lib/data.key';
import { shortLoops } from './lib/forms.key';

export default {
  generate: (random, position) => ({ args: { xs: points(random, position).xs, ...line(random, position) } }),
  methods: {
    'from the first point': (xs, m, b) => xs.map((x) => m * xs[0] + b + m * (x - xs[0])),
    'between the values at 0 and 1': (xs, m, b) => xs.map((x) => (1 - x) * b + x * (m + b)),
  },
  mistakes: {
    'm-b-swapped': (xs, m, b) => predict(xs, b, m),
    'no-intercept': (xs, m) => predict(xs, m, 0),
    'intercept-multiplied': (xs, m, b) => predict(xs, m, m * b),
    'intercept-subtracted': (xs, m, b) => predict(xs, m, -b),
    'slope-not-multiplied': [(xs, _m, b) => predict(xs, 1, b), (xs, m, b) => predict(xs, 1, m + b)],
    'index-for-x': [0, 1].map((first) => (xs, m, b) => xs.map((_, i) => m * (first + i) + b)),
    'skips-a-point': shortLoops.map((loop) => (xs, m, b) => predict(loop(xs), m, b)),
    'one-value': [
      (xs, m, b) => predict(xs, m, b)[0],
      (xs, m, b) => predict(xs, m, b).at(-1),
      (xs, m, b) => predict(xs, m, b).slice(0, 1),
      (xs, m, b) => predict(xs, m, b).slice(-1),
    ],
  },
} satisfies Key<typeof predict>;
