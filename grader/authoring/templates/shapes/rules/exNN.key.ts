import type { Key } from 'hanamaru';
import { sorted } from './exNN';

export default {
  generate: (random, { size }) => ({
    args: { values: Array.from({ length: 3 + Math.round(20 * size) }, () => random.decimal(-20, 50, 1)) },
  }),
  methods: { 'the built-in one': (values) => values.toSorted((a, b) => a - b) },
  mistakes: { falling: (values) => sorted(values).reverse() },
} satisfies Key<typeof sorted>;
