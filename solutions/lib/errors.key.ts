import { errors } from '../ex02';

type Errors = typeof errors;

/** Slips in actual − predicted, which every later measure of a line inherits. */
export const wrongErrors: Record<string, Errors[]> = {
  'missing-brackets': [(xs, ys, m, b) => errors(xs, ys, m, -b)],
  'm-b-swapped': [(xs, ys, m, b) => errors(xs, ys, b, m)],
  'no-intercept': [(xs, ys, m) => errors(xs, ys, m, 0)],
  'intercept-multiplied': [(xs, ys, m, b) => errors(xs, ys, m, m * b)],
};
