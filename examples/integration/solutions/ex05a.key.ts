import type { Key } from 'hanamaru';
import type { squareRoot } from './ex05';

export default {
  generate: (random, { size }) => ({ args: { a: random.int(2, 99) * 10 ** Math.round(10 * size) } }),
  hidden: [{ topic: 'numbers far below 1', args: { a: 3e-11 } }],
  methods: { 'the built-in one': (a) => Math.sqrt(a) },
  mistakes: { half: (a) => a / 2 },
} satisfies Key<typeof squareRoot>;
