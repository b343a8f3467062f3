import type { Key } from 'hanamaru';
import { slope } from './exNN';

export default {
  generate: (random) => ({ args: { f: `x => ${random.int(2, 9)} * Math.sin(x)`, x: random.decimal(-3, 3, 1) } }),
  methods: { 'a wider step': (f, x) => slope(f, x, 1e-4) },
  mistakes: { 'one-step-wide': (f, x) => 2 * slope(f, x) },
} satisfies Key<typeof slope>;
