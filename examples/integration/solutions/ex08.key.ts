import type { Key } from 'hanamaru';
import { Matrix, solve } from 'ml-matrix';
import { solveInPlace } from './ex08';

export default {
  generate(random, { size }) {
    const n = 2 + Math.round(8 * size);
    const row = (): number[] => Array.from({ length: n }, () => random.int(-4, 4));
    // One large entry in each row and column keeps the system far from singular.
    const matrix = random.shuffle([...Array(n).keys()]).map((large) => row().with(large, 5 * n));
    return { args: { matrix, b: row().with(0, 7) } };
  },
  hidden: [
    {
      topic: 'a tiny pivot',
      args: {
        matrix: [
          [1e-18, 1],
          [1, 1],
        ],
        b: [1, 2],
      },
    },
  ],
  methods: {
    'singular values': (matrix, b) => {
      b.splice(0, b.length, ...solve(new Matrix(matrix), Matrix.columnVector(b), true).to1DArray());
    },
  },
  mistakes: { 'not-in-place': (matrix, b) => solveInPlace(matrix, [...b]) },
} satisfies Key<typeof solveInPlace>;
