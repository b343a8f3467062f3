import type { Key } from 'hanamaru';
import { gradient } from './ex05';
import { step } from './ex06';
import { line, points } from './lib/data.key';
import { moreWrongGradients, type Step, safeRate, soundSteps, stepBy, wrongSteps } from './lib/descent.key';
import { carry } from './lib/forms.key';

type Parts = Record<'m' | 'b' | 'dm' | 'db' | 'rate', number>;

/** The right gradient, put to the wrong use. */
const updating =
  (update: (parts: Parts) => [number, number]): Step =>
  (xs, ys, m, b, rate) => {
    const [newM, newB] = update({ m, b, rate, ...gradient(xs, ys, m, b) });
    return { m: newM, b: newB };
  };

export default {
  generate(random, position) {
    const { xs, ys } = points(random, position);
    return { args: { xs, ys, ...line(random, position), rate: safeRate(random, xs) } };
  },
  methods: soundSteps,
  mistakes: {
    ...wrongSteps,
    ...carry(moreWrongGradients, stepBy),
    'rate-ignored': [1, 0.05, 0.01].map((fixed) => (xs, ys, m, b) => step(xs, ys, m, b, fixed)),
    'change-only': [1, -1].map((sign) => (xs, ys, m, b, rate) => {
      const next = step(xs, ys, m, b, rate);
      return { m: sign * (next.m - m), b: sign * (next.b - b) };
    }),
    unchanged: (_xs, _ys, m, b) => ({ m, b }),
    'rate-on-one': [
      updating(({ m, b, dm, db, rate }) => [m - rate * dm, b - db]),
      updating(({ m, b, dm, db, rate }) => [m - dm, b - rate * db]),
    ],
    'wrong-old-value': [
      updating(({ m, dm, db, rate }) => [m - rate * dm, m - rate * db]),
      updating(({ m, dm, db, rate }) => [m - rate * dm, m - rate * dm - rate * db]),
      updating(({ b, dm, db, rate }) => [b - rate * dm, b - rate * db]),
    ],
    'wrong-arithmetic': [
      updating(({ m, b, dm, db, rate }) => [(m - rate) * dm, (b - rate) * db]),
      updating(({ m, b, dm, db, rate }) => [(m - dm) * rate, (b - db) * rate]),
      updating(({ m, b, dm, db, rate }) => [m - dm / rate, b - db / rate]),
      updating(({ m, b, dm, db, rate }) => [rate * dm - m, rate * db - b]),
    ],
    'gradient-at-zero': stepBy((xs, ys) => gradient(xs, ys, 0, 0)),
  },
} satisfies Key<typeof step>;
