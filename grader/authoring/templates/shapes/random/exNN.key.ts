import type { Key } from 'hanamaru';
import { chance } from './exNN';

export default {
  generate: (random) => ({ args: { limit: random.decimal(0.1, 1.9, 2) } }),
  methods: { exactly: (limit) => (limit < 1 ? limit ** 2 / 2 : 1 - (2 - limit) ** 2 / 2) },
  mistakes: { above: (limit) => 1 - chance(limit) },
} satisfies Key<typeof chance>;
