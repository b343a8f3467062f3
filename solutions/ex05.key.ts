import type { Key } from 'hanamaru';
import { gradient } from './ex05';
import { line, points } from './lib/data.key';
import { altered, partial, soundGradients, wrongGradients } from './lib/descent.key';

export default {
  generate: (random, position) => ({ args: { ...points(random, position), ...line(random, position) } }),
  methods: soundGradients,
  mistakes: {
    ...wrongGradients,
    'one-sign': [altered((dm, db) => [-dm, db]), altered((dm, db) => [dm, -db])],
    'no-minus-two': altered((dm, db) => [dm / -2, db / -2]),
    'extra-x': altered((dm) => [dm, dm]),
    'one-point-only': [partial((terms) => terms.slice(-1)), partial((terms) => terms.slice(0, 1))],
    'no-intercept': (xs, ys, m) => gradient(xs, ys, m, 0),
  },
} satisfies Key<typeof gradient>;
