import type { Key } from 'hanamaru';
import { LinearRegression } from './ex12';

const shared = new LinearRegression();

export default {
  generate(random, { size }) {
    const xs = Array.from({ length: 2 + Math.round(20 * size) }, (_, i) => i + random.decimal(0, 0.5, 1));
    return { args: { xs, ys: xs.map(() => random.int(-9, 20)), x: random.int(-5, 30) } };
  },
  hidden: [
    {
      topic: 'fitting a second time',
      run: `const model = new LinearRegression();
model.fit([0, 1, 2], [9, 4, 7]);
model.fit([0, 2], [1, 5]);
return model.predict(3);`,
    },
  ],
  methods: {
    backwards: class extends LinearRegression {
      override fit = (xs: number[], ys: number[]) => super.fit(xs.toReversed(), ys.toReversed());
    },
  },
  mistakes: {
    'shared-line': class {
      fit = (xs: number[], ys: number[]) => shared.fit(xs, ys);
      predict = (x: number) => shared.predict(x);
    },
  },
} satisfies Key<typeof LinearRegression>;
