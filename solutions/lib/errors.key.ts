import { errors } from '../ex02';

type Errors = typeof errors;

/** Slips in actual − predicted, which every later measure of a line inherits. */
export const wrongErrors: Record<string, Errors[]> = {
  'missing-brackets': [(xs, ys, m, b) => errors(xs, ys, m, -b)],
  'm-b-swapped': [(xs, ys, m, b) => errors(xs, ys, b, m)],
  'no-intercept': [(xs, ys, m) => errors(xs, ys, m, 0)],
  'intercept-multiplied': [(xs, ys, m, b) => errors(xs, ys, m, m * b)],
  'x-y-mixed': [
    (xs, ys, m, b) => errors(ys, xs, m, b),
    (xs, _ys, m, b) => errors(xs, xs, m, b),
    (_xs, ys, m, b) => errors(ys, ys, m, b),
  ],
  'index-for-x': [0, 1].map((first) => (_xs, ys, m, b) => ys.map((y, i) => y - (m * (first + i) + b))),
};
