import type { Key } from 'hanamaru';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { dominantEigenvector } from './ex09';
import { scale } from './lib/vectors';

export default {
  generate(random, { size }) {
    const n = 2 + Math.round(6 * size);
    const u = Array.from({ length: n }, () => random.int(2, 5));
    // u·uᵀ stretches only along u, and the diagonal disturbs that a little.
    return { args: { matrix: u.map((a, i) => u.map((b, j) => a * b + (i === j ? random.int(-2, 2) : 0))) } };
  },
  methods: {
    'all the eigenvectors': (matrix) => {
      const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(matrix));
      const sizes = realEigenvalues.map(Math.abs);
      return eigenvectorMatrix.getColumn(sizes.indexOf(Math.max(...sizes)));
    },
  },
  mistakes: {
    'largest-is-one': (matrix) => {
      const v = dominantEigenvector(matrix);
      return scale(v, 1 / Math.max(...v.map(Math.abs)));
    },
  },
} satisfies Key<typeof dominantEigenvector>;
