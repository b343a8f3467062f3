import type { Key } from 'hanamaru';
import { mean } from './exNN';

export default {
  generate(random, { size }) {
    const length = 2 + Math.round(30 * size);
    const places = size < 0.3 ? 0 : 2;
    return { args: { values: Array.from({ length }, () => random.decimal(-20, 50, places)) } };
  },
  hidden: [{ topic: { en: 'a single value', ja: '値が 1 つだけ' }, args: { values: [7.5] } }],
  methods: {
    'running mean': (values) => values.reduce((soFar, value, i) => soFar + (value - soFar) / (i + 1), 0),
  },
  mistakes: {
    'sum-not-mean': (values) => mean(values) * values.length,
    'skips-the-first': (values) => mean([0, ...values.slice(1)]),
  },
} satisfies Key<typeof mean>;
