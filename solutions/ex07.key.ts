import type { Key } from 'hanamaru';
import { step } from './ex06';
import { descend } from './ex07';
import { fit } from './ex09';
import { inTurn } from './lib/data.key';
import { type Descent, repeated, run, type Step, soundDescents, wrongDescents } from './lib/descent.key';

const oneMore =
  (descent: Descent): Descent =>
  (xs, ys, rate, steps) =>
    descent(xs, ys, rate, steps + 1);

const stopsWhenLevel: Step = (xs, ys, m, b, rate) => {
  const next = step(xs, ys, m, b, rate);
  return Math.hypot(next.m - m, next.b - b) < 1e-4 * rate ? { m, b } : next;
};

export default {
  generate(random, position) {
    const some = (most: number): number => random.int(Math.ceil(most / 2), most);
    const steps = inTurn(
      [2, 1, 3, 0, some(10), some(30), some(100), random.int(1001, 1200), some(300), some(200), some(60), some(20)],
      position,
    );
    return { args: { ...run(random, position, steps) } };
  },
  methods: soundDescents,
  mistakes: {
    ...wrongDescents,
    'one-step-too-many': [
      descend,
      ...['one-after-the-other', 'missing-two', 'sum-not-mean', 'uphill'].map((id) => wrongDescents[id][0]),
    ].map(oneMore),
    'one-step-too-few': (xs, ys, rate, steps) => descend(xs, ys, rate, steps - 1),
    'first-step-only': [
      (xs, ys, rate, steps) => descend(xs, ys, rate, Math.min(steps, 1)),
      (xs, ys, rate) => descend(xs, ys, rate, 1),
    ],
    'never-moves': () => ({ m: 0, b: 0 }),
    'wrong-start': [repeated(step, { m: 1, b: 1 }), repeated(step, { m: 1, b: 0 })],
    'steps-ignored': [
      (xs, ys) => fit(xs, ys),
      (xs, ys, rate) => descend(xs, ys, rate, 1000),
      (xs, ys, rate) => descend(xs, ys, rate, 2000),
      (xs, ys, rate) => descend(xs, ys, rate, 100),
    ],
    'loops-over-points': (xs, ys, rate) => descend(xs, ys, rate, xs.length),
    'rate-ignored': [1, 0.05, 0.01].map((fixed) => (xs, ys, _rate, steps) => descend(xs, ys, fixed, steps)),
    'argument-order': [
      repeated((xs, ys, m, b, rate) => step(xs, ys, rate, m, b)),
      repeated((xs, ys, m, b, rate) => step(xs, ys, b, m, rate)),
      (xs, ys, rate, steps) => descend(xs, ys, steps, rate),
    ],
    // No two students choose the same threshold, so only the cases that go wrong are alike.
    'stops-early': { noisy: repeated(stopsWhenLevel) },
  },
} satisfies Key<typeof descend>;
