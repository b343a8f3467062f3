import type { Key } from 'hanamaru';
import { inverse, Matrix } from 'ml-matrix';
import { columnOf, fitColumns } from './ex13';

export default {
  generate(random, { size }) {
    const [target, ...others] = random.shuffle(['temperature', 'rain', 'wind', 'daylight', 'rentals']);
    return { args: { target, predictors: others.slice(0, 1 + Math.round(3 * size)) } };
  },
  methods: {
    'the normal equations': (target, predictors) => {
      const y = columnOf(target);
      const columns = new Matrix([y.map(() => 1), ...predictors.map(columnOf)]);
      return inverse(columns.mmul(columns.transpose())).mmul(columns).mmul(Matrix.columnVector(y)).to1DArray();
    },
  },
  mistakes: {
    'intercept-last': (target, predictors) => {
      const [intercept, ...slopes] = fitColumns(target, predictors);
      return [...slopes, intercept];
    },
  },
} satisfies Key<typeof fitColumns>;
