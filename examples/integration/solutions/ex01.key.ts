import type { Key } from 'hanamaru';
import { trapezoid } from './ex01';
import { heights, sum } from './heights.key';

export default {
  generate: (random, { size }) => heights(random, 2 + Math.round(60 * size ** 2), size),
  methods: {
    'all heights, less half of each end': (ys, h) => h * (sum(ys) - (ys[0] + ys[ys.length - 1]) / 2),
  },
  mistakes: {
    rectangles: [(ys, h) => h * sum(ys.slice(0, -1)), (ys, h) => h * sum(ys.slice(1))],
    'ends-not-halved': (ys, h) => h * sum(ys),
    'width-forgotten': (ys) => trapezoid(ys, 1),
  },
} satisfies Key<typeof trapezoid>;
