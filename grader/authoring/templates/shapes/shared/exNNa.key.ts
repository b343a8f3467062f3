import type { Key } from 'hanamaru';
import type { area } from './exNN';

export default {
  generate: (random) => ({ args: { radius: random.decimal(0.1, 50, 1) } }),
  methods: { multiplying: (radius) => radius * radius * Math.PI },
  mistakes: { 'not-squared': (radius) => Math.PI * radius },
} satisfies Key<typeof area>;
