import type { Key } from 'hanamaru';
import { newton } from './ex05';

export default {
  generate(random, { index }) {
    const [power, c] = [random.int(2, 4), random.int(2, 90)];
    const [f, slope] = [`x => x ** ${power} - ${c}`, `x => ${power} * x ** ${power - 1}`];
    return { args: { f, slope, start: random.int(2, 9), steps: index % 4 === 0 ? 2 : undefined } };
  },
  methods: {
    'until it settles': (f, slope, x, steps = 50) => {
      for (let step = 0; step < steps && Math.abs(f(x) / slope(x)) > 1e-10; step++) x = newton(f, slope, x, 1);
      return x;
    },
  },
  mistakes: {
    'one-step': (f, slope, start) => newton(f, slope, start, 1),
    'steps-ignored': (f, slope, start) => newton(f, slope, start),
  },
} satisfies Key<typeof newton>;
