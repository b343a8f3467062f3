import type { Key } from 'hanamaru';
import { counts } from './exNN';

export default {
  generate: (random, { size }) => ({
    args: { values: Array.from({ length: 4 + Math.round(30 * size) }, () => random.int(1, 6)) },
  }),
  methods: { backwards: (values) => counts(values.toReversed()) },
  mistakes: { 'always-one': (values) => counts([...new Set(values)]) },
} satisfies Key<typeof counts>;
