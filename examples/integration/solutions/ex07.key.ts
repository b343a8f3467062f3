import type { Key } from 'hanamaru';
import { rk4 } from './ex07';

export default {
  generate(random, { size }) {
    const k = random.int(1, 4);
    const f = random.pick([`(t, [x, v]) => [v, -${k} * Math.sin(x)]`, `(t, [x, v]) => [v, Math.cos(t) - ${k} * x]`]);
    const steps = 1 + Math.round(50 * size);
    return { args: { f, start: [random.decimal(0.5, 2, 1), 0], h: 0.1, steps }, maxCalls: { f: 4 * steps } };
  },
  hidden: [
    { topic: 'three equations', args: { f: '(t, [a, b, c]) => [-a, a - b, b]', start: [1, 0, 0], h: 0.2, steps: 9 } },
  ],
  methods: {
    'one step at a time': (f, y, h, steps) => {
      for (let step = 0; step < steps; step++) y = rk4((t, state) => f(t + step * h, state), y, h, 1);
      return y;
    },
  },
  mistakes: {
    euler: (f, y, h, steps) => {
      for (let step = 0; step < steps; step++) y = f(step * h, y).map((rate, i) => y[i] + rate * h);
      return y;
    },
    'time-stands-still': (f, start, h, steps) => rk4((_, y) => f(0, y), start, h, steps),
  },
} satisfies Key<typeof rk4>;
