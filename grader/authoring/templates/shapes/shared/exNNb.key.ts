import type { Key } from 'hanamaru';
import type { circumference } from './exNN';

export default {
  generate: (random) => ({ args: { radius: random.decimal(0.1, 50, 1) } }),
  methods: { 'from the diameter': (radius) => (radius + radius) * Math.PI },
  mistakes: { 'half-way': (radius) => Math.PI * radius },
} satisfies Key<typeof circumference>;
