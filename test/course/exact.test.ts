import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../grader/course/random.ts';
import { predict } from '../../solutions/ex01';
import { errors } from '../../solutions/ex02';
import { mse } from '../../solutions/ex03';
import { bestLine } from '../../solutions/ex04';
import { gradient } from '../../solutions/ex05';
import { step } from '../../solutions/ex06';
import { descend } from '../../solutions/ex07';
import { fit } from '../../solutions/ex09';
import { normalEquations } from '../../solutions/ex10';
import { residualReport } from '../../solutions/ex11';
import { slopeShift } from '../../solutions/ex12';
import { polyfit } from '../../solutions/ex13';
import { multipleRegression } from '../../solutions/ex14';
import { rSquared } from '../../solutions/ex15';
import { stableFit } from '../../solutions/ex16';
import { times } from '../../solutions/lib/data.key';
import { add, divide, dot, exact, multiply, power, regress, subtract, sum, toNumber } from './rational';

/** Each number is right to `digits` significant digits, or decimals if it is below `floor`. */
function expectDigits(got, fractions, digits = 12, floor = 1) {
  expect(got).toHaveLength(fractions.length);
  fractions.map(toNumber).forEach((right, i) => {
    expect(Math.abs(got[i] - right) / Math.max(floor, Math.abs(right))).toBeLessThan(10 ** -digits);
  });
}

const exactPolynomial = (xs, ys, degree) =>
  regress(
    times(degree + 1, (k) => xs.map((x) => power(exact(x), degree - k))),
    ys.map(exact),
  );

const exactRegression = (rows, ys) =>
  regress([rows.map(() => exact(1)), ...rows[0].map((_, j) => rows.map((row) => exact(row[j])))], ys.map(exact));

describe.each([3, 7, 40])('on %i points', (count) => {
  const random = seededRandom(`${count} points`);
  const [xs, ys] = times(2, () => times(count, () => random.decimal(-9, 9, 2)));
  const [m, b, rate] = [-1.3, 2.7, 0.01];
  const n = exact(count);

  const predictions = ([slope, intercept]) => xs.map((x) => add(multiply(slope, exact(x)), intercept));
  const misses = (line) => predictions(line).map((predicted, i) => subtract(exact(ys[i]), predicted));
  const squares = (line) => dot(misses(line), misses(line));
  const slopes = (line) =>
    [dot(misses(line), xs.map(exact)), sum(misses(line))].map((total) => divide(multiply(exact(-2), total), n));
  const update = (line) => slopes(line).map((slope, k) => subtract(line[k], multiply(exact(rate), slope)));

  const given = [m, b].map(exact);
  const best = exactPolynomial(xs, ys, 1);

  test('predict', () => expectDigits(predict(xs, m, b), predictions(given)));
  test('errors', () => expectDigits(errors(xs, ys, m, b), misses(given)));
  test('mse', () => expectDigits([mse(xs, ys, m, b)], [divide(squares(given), n)]));
  test('gradient', () => expectDigits(Object.values(gradient(xs, ys, m, b)), slopes(given)));
  test('step', () => expectDigits(Object.values(step(xs, ys, m, b, rate)), update(given)));
  test('fit', () => expectDigits(Object.values(fit(xs, ys)), best));

  test('bestLine prefers the exact solution to lines just beside it', () => {
    const [slope, intercept] = best.map(toNumber);
    const lines = [-1e-4, 0, 1e-4].map((nudge) => ({ m: slope + nudge, b: intercept }));
    expect(bestLine(xs, ys, lines)).toBe(1);
  });

  test('descend follows the exact updates, and ends on the exact solution', () => {
    expectDigits(Object.values(descend(xs, ys, rate, 3)), update(update(update([0, 0].map(exact)))));
    expectDigits(Object.values(descend(xs, ys, rate, 50_000)), best, 10);
  });

  test('normalEquations', () => {
    const { matrix, rhs, solution } = normalEquations(xs, ys);
    const [x, y] = [xs.map(exact), ys.map(exact)];
    expectDigits([...matrix.flat(), ...rhs], [n, sum(x), sum(x), dot(x, x), sum(y), dot(x, y)]);
    expectDigits(solution, best.toReversed());
  });

  test('residualReport', () => {
    const { fitted, residuals, sse } = residualReport(xs, ys);
    expectDigits([...fitted, ...residuals, sse], [...predictions(best), ...misses(best), squares(best)]);
  });

  test('slopeShift', () => {
    expectDigits([slopeShift(xs, ys, 1, 20)], [subtract(exactPolynomial(xs, ys.with(1, 20), 1)[0], best[0])]);
  });

  test('rSquared', () => {
    const total = squares([exact(0), ...exactPolynomial(xs, ys, 0)]);
    expectDigits([rSquared(xs, ys)], [subtract(exact(1), divide(squares(best), total))]);
  });

  test('stableFit on timestamps', () => {
    const stamps = xs.map((x) => 1.8e9 + x);
    expectDigits(Object.values(stableFit(stamps, ys)), exactPolynomial(stamps, ys, 1), 10, 0);
  });
});

// The later rows are ill conditioned: x far from 0, or many powers that are nearly parallel.
describe('polyfit', () => {
  test.each([
    { degree: 0, from: -5, to: 5, digits: 13 },
    { degree: 3, from: -5, to: 5, digits: 12 },
    { degree: 2, from: 1e6, to: 3e6, digits: 12 },
    { degree: 3, from: 1990, to: 2030, digits: 7 },
    { degree: 7, from: 0, to: 20, digits: 9 },
    { degree: 10, from: -9, to: -3, digits: 6 },
  ])('keeps $digits digits at degree $degree for x from $from to $to', ({ degree, from, to, digits }) => {
    const random = seededRandom(`degree ${degree}`);
    // Sixteenths keep the exact fractions short.
    const xs = times(40, () => random.int(16 * from, 16 * to) / 16);
    const ys = xs.map(() => random.int(-99, 99));
    expectDigits(polyfit(xs, ys, degree), exactPolynomial(xs, ys, degree), digits, 0);
  });
});

describe('multipleRegression', () => {
  test.each([
    { width: 1, shared: 0, digits: 12 },
    { width: 9, shared: 0, digits: 12 },
    { width: 6, shared: 1e6, digits: 8 },
  ])('keeps $digits digits on $width columns that share a part of size $shared', ({ width, shared, digits }) => {
    const random = seededRandom(`${width} columns`);
    const rows = times(30, () => random.int(0, shared)).map((part) => times(width, () => part + random.int(-9, 9)));
    const ys = rows.map(() => random.int(-99, 99));
    expectDigits(multipleRegression(rows, ys), exactRegression(rows, ys), digits, 0);
  });
});
