import type { Key } from 'hanamaru';
import { step } from './ex06';
import { line, points } from './lib/data.key';
import { safeRate, soundSteps, wrongSteps } from './lib/descent.key';

export default {
  generate(random, position) {
    const { xs, ys } = points(random, position);
    return { args: { xs, ys, ...line(random, position), rate: safeRate(random, xs) } };
  },
  methods: soundSteps,
  mistakes: {
    ...wrongSteps,
    'rate-ignored': [1, 0.05, 0.01].map((fixed) => (xs, ys, m, b) => step(xs, ys, m, b, fixed)),
    'change-only': [1, -1].map((sign) => (xs, ys, m, b, rate) => {
      const next = step(xs, ys, m, b, rate);
      return { m: sign * (next.m - m), b: sign * (next.b - b) };
    }),
    unchanged: (_xs, _ys, m, b) => ({ m, b }),
  },
} satisfies Key<typeof step>;
