import { errors } from './ex02';
import { average } from './helpers';

export function gradient(xs: number[], ys: number[], m: number, b: number) {
  const es = errors(xs, ys, m, b);
  return { dm: -2 * average(es.map((e, i) => e * xs[i])), db: -2 * average(es) };
}
