import type { Key } from 'hanamaru';
import { area } from './ex11';

export default {
  counts: { practice: 3, hidden: 4 },
  generate(random) {
    const c = random.decimal(-0.8, 0.8, 1);
    return { args: { isInside: random.pick([`(x, y) => y < x * x + ${c}`, `(x, y) => x + 2 * y > ${c}`]) } };
  },
  methods: {
    'a grid': (isInside) => {
      let hits = 0;
      for (let x = -0.99; x < 1; x += 0.02) for (let y = -0.99; y < 1; y += 0.02) if (isInside(x, y)) hits++;
      return hits * 0.02 ** 2;
    },
  },
  mistakes: {
    'share-not-area': (isInside) => area(isInside) / 4,
    'one-corner': (isInside) => area((x, y) => isInside(Math.abs(x), Math.abs(y))),
  },
} satisfies Key<typeof area>;
