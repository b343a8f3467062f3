import type { Key } from 'hanamaru';
import { RunningMean } from './exNN';

export default {
  generate: (random, { size }) => ({
    args: { values: Array.from({ length: 3 + Math.round(20 * size) }, () => random.decimal(-20, 50, 1)) },
  }),
  methods: {
    backwards: class extends RunningMean {
      override add(value: number): void {
        this.values.unshift(value);
      }
    },
  },
  mistakes: {
    'last-value': class extends RunningMean {
      override add(value: number): void {
        this.values = [value];
      }
    },
  },
} satisfies Key<typeof RunningMean>;
