import type { Key } from 'hanamaru';
import { stableFit } from './ex16';
import { correlation, countAt, placesAt, redraw, round, scatter, telling, times, variance } from './lib/data.key';
import { byRegression, rawSums, stableFits, withIntercept, wrongFits } from './lib/fits.key';
import { byGivensRotations } from './lib/linear.key';
import { mean } from './lib/sums';

/** The intercept of the line drawn against x − origin. */
const measuredFrom = (origin: (xs: number[]) => number) =>
  withIntercept((xs, ys, m) => mean(ys) - m * (mean(xs) - origin(xs)));

const origins = [mean, (xs: number[]) => xs[0], (xs: number[]) => Math.min(...xs)];

function afterFixedShift(xs: number[], ys: number[]) {
  const shifted = xs.map((x) => x - 1.8e9);
  const { m, b } = rawSums(shifted, ys);
  return { m, b: b - m * 1.8e9 };
}

/**
 * Whether raw sums miss the slope by far while sound methods keep it. A method that centres only x turns the rounding
 * of x̄ into a slope error in proportion to ȳ / var(x), so that ratio must be less than the slope.
 */
function tellsMethodsApart({ xs, ys }: { xs: number[]; ys: number[] }): boolean {
  const { m } = stableFit(xs, ys);
  const rawSumsAreClose = Math.abs(rawSums(xs, ys).m / m - 1) < 0.01;
  return !rawSumsAreClose && Math.abs(correlation(xs, ys)) > 0.5 && Math.abs(mean(ys) / m) < variance(xs);
}

export default {
  generate(random, position) {
    const places = placesAt(position);
    // A slow drift, whose slope is lost by rounding to a few decimals.
    const unit = position.index % 6 === 5 ? 1e-4 : 1;
    const draw = () => {
      const start = 1.8e9 + (position.index % 7 === 0 ? 0 : random.int(-5e7, 5e7));
      const seconds = [0];
      times(Math.min(countAt(random, position), 60) - 1, (i) =>
        seconds.push(seconds[i] + random.decimal(1, 6, places)),
      );
      if (position.index % 3 === 1) seconds.push(random.pick(seconds));
      const elapsed = position.index % 2 === 0 ? seconds : random.shuffle(seconds);
      const [m, b] = [telling(random, 2, 2), random.int(-10, 20)];
      const trend = elapsed.map((second) => m * second + b);
      return {
        xs: elapsed.map((second) => round(start + second, places)),
        ys: scatter(random, position, trend).map((y) => round(y * unit, 6)),
      };
    };
    return { args: redraw(draw, tellsMethodsApart) };
  },
  methods: { ...stableFits, 'QR by rotations': byRegression(byGivensRotations) },
  mistakes: {
    'raw-sums': { noisy: (xs, ys) => rawSums(xs, ys) },
    'not-shifted-back': origins.map(measuredFrom),
    'fixed-shift': { noisy: afterFixedShift },
    'shifted-back-without-m': origins.flatMap((origin) =>
      [1, -1].map((sign) => withIntercept((xs, ys, m) => mean(ys) - m * (mean(xs) - origin(xs)) + sign * origin(xs))),
    ),
    'shifted-back-wrongly': [
      measuredFrom((xs) => 2 * xs[0]),
      measuredFrom((xs) => 2 * Math.min(...xs)),
      ...wrongFits['intercept-sign'],
    ],
    'mean-y-lost': withIntercept((xs, _ys, m) => -m * mean(xs)),
    'x-on-y': wrongFits['x-on-y'],
    'm-b-swapped': wrongFits['m-b-swapped'],
    'two-points': wrongFits['two-points'],
    'sorted-apart': wrongFits['sorted-apart'],
  },
} satisfies Key<typeof stableFit>;
