import type { Key } from 'hanamaru';
import { normalEquations } from './ex10';
import { fittablePoints } from './lib/data.key';
import { type Fit, soundFits, throughMeans, wrongFits } from './lib/fits.key';
import { caret, carry, mapValues, negated, only, products, squares, unseeded } from './lib/forms.key';
import { cramer, type Matrix } from './lib/linear.key';
import { deviations, dot, sum, sumOfSquares } from './lib/sums';

type Answer = ReturnType<typeof normalEquations>;
type Change<Part> = (right: Answer, xs: number[], ys: number[]) => Part;

const changing = (change: Change<object>) => (xs: number[], ys: number[]) => {
  const right = normalEquations(xs, ys);
  return { ...right, ...change(right, xs, ys) };
};

/** Wrong equations, either solved as they stand or shown beside a line that was fitted separately. */
const wrongSystem = (change: Change<{ matrix?: Matrix; rhs?: number[] }>) => [
  changing(change),
  changing((right, xs, ys) => {
    const { matrix, rhs } = { ...right, ...change(right, xs, ys) };
    return { matrix, rhs, solution: cramer(matrix, rhs) };
  }),
];

const wrongCorner = (corner: (xs: number[]) => number) =>
  wrongSystem(({ matrix }, xs) => ({ matrix: matrix.with(1, [sum(xs), corner(xs)]) }));

const solvedBy = (fit: Fit) =>
  changing((_right, xs, ys) => {
    const { m, b } = fit(xs, ys);
    return { solution: [b, m] };
  });

/** Cramer's rule with only the second product of each numerator divided. */
function withoutBrackets(xs: number[], ys: number[]): number[] {
  const {
    matrix: [[n, sumX], [, sumXX]],
    rhs: [sumY, sumXY],
  } = normalEquations(xs, ys);
  const determinant = n * sumXX - sumX ** 2;
  return [sumY * sumXX - (sumX * sumXY) / determinant, n * sumXY - (sumX * sumY) / determinant];
}

export default {
  generate: (random, position) => ({ args: { ...fittablePoints(random, position) } }),
  methods: mapValues(soundFits, solvedBy),
  mistakes: {
    ...carry(only(wrongFits, 'not-centred', 'slope-inverted', 'intercept-sign', 'intercept-from-sums'), solvedBy),
    'slope-first': changing(({ solution }) => ({ solution: solution.toReversed() })),
    'solution-as-line': changing(({ solution: [b, m] }) => ({ solution: { m, b } })),
    'determinant-sign': changing(({ solution }) => ({ solution: negated(solution) })),
    'not-divided': changing(({ matrix: [[n, sumX], [, sumXX]], solution }) => ({
      solution: solution.map((value) => value * (n * sumXX - sumX ** 2)),
    })),
    'diagonal-only': changing(({ matrix, rhs }) => ({ solution: rhs.map((value, k) => value / matrix[k][k]) })),
    'flat-matrix': changing(({ matrix }) => ({ matrix: matrix.flat() })),
    'equations-reordered': [
      ...wrongSystem(({ matrix, rhs }) => ({
        matrix: matrix.map((row) => row.toReversed()).reverse(),
        rhs: rhs.toReversed(),
      })),
      ...wrongSystem(({ rhs }) => ({ rhs: rhs.toReversed() })),
    ],
    'square-of-sum': wrongCorner((xs) => sum(xs) ** 2),
    caret: wrongCorner((xs) => sum(xs.map((x) => caret(x)))),
    'product-of-sums': wrongSystem((_right, xs, ys) => ({ rhs: [sum(ys), sum(xs) * sum(ys)] })),
    'means-not-sums': changing(({ matrix, rhs }, xs) => ({
      matrix: matrix.map((row) => row.map((value) => value / xs.length)),
      rhs: rhs.map((value) => value / xs.length),
    })),
    'fixed-count': [4, 1].flatMap((n) => wrongSystem(({ matrix }, xs) => ({ matrix: matrix.with(0, [n, sum(xs)]) }))),
    'x-on-y': (xs, ys) => normalEquations(ys, xs),
    'slope-sign': [
      changing(({ solution: [b, m] }) => ({ solution: [b, -m] })),
      solvedBy(throughMeans((xs, ys) => -normalEquations(xs, ys).solution[1])),
    ],
    'misplaced-brackets': [
      changing((_right, xs, ys) => ({ solution: withoutBrackets(xs, ys) })),
      solvedBy(throughMeans((xs, ys) => withoutBrackets(xs, ys)[1])),
    ],
    'centred-sums': [
      ...wrongCorner((xs) => sumOfSquares(deviations(xs))),
      ...wrongSystem(({ matrix }, xs, ys) => ({
        matrix: matrix.with(1, [sum(xs), sumOfSquares(deviations(xs))]),
        rhs: [sum(ys), dot(deviations(xs), ys)],
      })),
    ],
    'reduce-no-start': wrongSystem(({ matrix }, xs, ys) => ({
      matrix: matrix.with(1, [sum(xs), unseeded(xs, squares(xs))]),
      rhs: [sum(ys), unseeded(xs, products(xs, ys))],
    })),
  },
} satisfies Key<typeof normalEquations>;
