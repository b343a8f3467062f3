import type { Key } from 'hanamaru';
import { shareAbove } from './exNN';

export default {
  generate: (random) => ({ args: { limit: random.decimal(150, 185, 1) } }),
  mistakes: { below: (limit) => 1 - shareAbove(limit) },
} satisfies Key<typeof shareAbove>;
