import type { Key } from 'hanamaru';
import { step } from './ex06';
import { descend } from './ex07';
import { fit } from './ex09';
import { inTurn } from './lib/data.key';
import { repeated, run, soundDescents, wrongDescents } from './lib/descent.key';

/** Below the task's 5,000, where a sound recursive answer comes close to filling Node's stack. */
const LONGEST_RUN = 3000;

export default {
  generate(random, position) {
    const some = (most: number): number => random.int(Math.ceil(most / 2), most);
    const steps = inTurn(
      [2, 1, 3, 0, some(10), some(30), some(100), LONGEST_RUN, some(900), some(2000), some(60), some(20)],
      position,
    );
    return { args: { ...run(random, position, steps) } };
  },
  methods: soundDescents,
  mistakes: {
    ...wrongDescents,
    'one-step-too-many': (xs, ys, rate, steps) => descend(xs, ys, rate, steps + 1),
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
    ],
  },
} satisfies Key<typeof descend>;
