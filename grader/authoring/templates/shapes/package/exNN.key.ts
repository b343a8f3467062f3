import type { Key } from 'hanamaru';
import { inverse, Matrix } from 'ml-matrix';
import { solveSystem } from './exNN';

export default {
  generate(random) {
    const entry = (): number => random.int(-4, 4);
    return {
      args: {
        matrix: [
          [9, entry()],
          [entry(), 7],
        ],
        b: [entry(), entry()],
      },
    };
  },
  methods: { inverting: (matrix, b) => inverse(new Matrix(matrix)).mmul(Matrix.columnVector(b)).to1DArray() },
  mistakes: { transposed: (matrix, b) => solveSystem(new Matrix(matrix).transpose().to2DArray(), b) },
} satisfies Key<typeof solveSystem>;
