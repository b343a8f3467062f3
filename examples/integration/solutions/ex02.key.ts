import type { Key } from 'hanamaru';
import { trapezoid } from './ex01';
import type { simpson } from './ex02';
import { heights, sum } from './heights.key';

type Rule = typeof simpson;

const paired =
  (rule: Rule): Rule =>
  (ys, h) => {
    if (ys.length % 2 === 0) throw new Error('unpaired');
    return rule(ys, h);
  };

const weighted = (odd: number, even: number): Rule =>
  paired((ys, h) => (h / 3) * sum(ys.map((y, i) => (i % (ys.length - 1) === 0 ? y : y * (i % 2 ? odd : even)))));

const everyOther = (ys: number[]): number[] => ys.filter((_, i) => i % 2 === 0);

export default {
  generate(random, { index, size }) {
    const count = 3 + 2 * Math.round(30 * size ** 2);
    return index === 5 ? { ...heights(random, count + 1, size), throws: true } : heights(random, count, size);
  },
  methods: {
    'weights 1 4 2 4 1': weighted(4, 2),
    'Richardson extrapolation': paired((ys, h) => (4 * trapezoid(ys, h) - trapezoid(everyOther(ys), 2 * h)) / 3),
  },
  mistakes: { 'weights-swapped': weighted(2, 4), 'still-trapezoids': paired(trapezoid) },
} satisfies Key<Rule>;
