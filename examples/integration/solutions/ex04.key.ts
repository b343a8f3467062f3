import type { Key } from 'hanamaru';
import type { bisect } from './ex04';

export default {
  generate(random) {
    const c = random.int(2, 60);
    const f = random.pick([`x => x ** 3 - ${c}`, `x => ${c} - Math.exp(x)`, `x => x * Math.exp(x) - ${c}`]);
    return { args: { f, a: 0, b: random.int(5, 9) } };
  },
  hidden: [
    { topic: 'a root at the right end', args: { f: 'x => 2 - x', a: -1, b: 2 } },
    { topic: 'negative values', args: { f: 'x => x ** 3 + 20', a: -6, b: -1 } },
  ],
  methods: {
    'ever shorter steps': (f, a, b) => {
      const sign = Math.sign(f(a));
      if (sign * f(b) > 0) throw new Error('same sign');
      let x = a;
      for (let step = (b - a) / 2; step > 5e-10; step /= 2) if (sign * f(x + step) > 0) x += step;
      return x;
    },
  },
  mistakes: {
    'rising-only': (f, a, b) => {
      for (let step = 0; step < 40; step++) {
        if (f((a + b) / 2) < 0) a = (a + b) / 2;
        else b = (a + b) / 2;
      }
      return a;
    },
  },
} satisfies Key<typeof bisect>;
