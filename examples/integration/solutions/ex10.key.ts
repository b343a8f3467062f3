import type { Key } from 'hanamaru';
import { kMeans } from './ex10';

export default {
  generate(random, { size }) {
    const middles = [10, 30, 50, 70].slice(0, 2 + Math.round(2 * size));
    const around = (middle: number): number[] =>
      Array.from({ length: random.int(2, 8) }, () => random.decimal(middle - 3, middle + 3, 2));
    const starts = middles.map((middle) => middle + random.decimal(-4, 4, 1));
    return { args: { values: random.shuffle(middles.flatMap(around)), starts: random.shuffle(starts) } };
  },
  hidden: [{ topic: 'centres that move many times', args: { values: [1, 2, 4.1, 8, 16, 33, 70], starts: [1, 2.1] } }],
  methods: { backwards: (values, starts) => kMeans(values.toReversed(), starts.toReversed()) },
  mistakes: { 'one-round': (values, starts) => kMeans(values, starts, 1) },
} satisfies Key<typeof kMeans>;
