import type { Key } from 'hanamaru';
import { integrate } from './ex06';

export default {
  generate(random) {
    const [k, a] = [random.int(1, 3), random.int(-2, 1)];
    const f = random.pick([`x => Math.cos(${k} * x)`, `x => ${k} * Math.exp(-x * x)`, `x => 1 / (${k} + x * x)`]);
    return { args: { f, a, b: a + random.int(1, 3) } };
  },
  methods: {
    'two Gauss points a strip': (f, a, b) => {
      const h = (b - a) / 400;
      const offset = h / Math.sqrt(12);
      let area = 0;
      for (let i = 0.5; i < 400; i++) area += (h * (f(a + i * h - offset) + f(a + i * h + offset))) / 2;
      return area;
    },
  },
  mistakes: { 'starts-at-zero': (f, a, b) => integrate(f, 0, b - a) },
} satisfies Key<typeof integrate>;
