import type { Key } from 'hanamaru';
import { fit } from './ex09';
import { slopeShift } from './ex12';
import { fittablePoints, inTurn, placesAt, redraw, round, telling, wellSpread } from './lib/data.key';
import { centredSums, type Fit, soundFits, wrongSlopes } from './lib/fits.key';
import { carry, mapValues } from './lib/forms.key';
import { deviations, sumOfSquares } from './lib/sums';

type Shift = typeof slopeShift;

const shiftOf =
  (method: Fit): Shift =>
  (xs, ys, index, newY) =>
    method(xs, ys.with(index, newY)).m - method(xs, ys).m;

/** The shift when `edit` makes the new points. */
const editing =
  (edit: (...args: Parameters<Shift>) => [number[], number[]]): Shift =>
  (xs, ys, index, newY) =>
    centredSums(...edit(xs, ys, index, newY)).m - fit(xs, ys).m;

export default {
  generate(random, position) {
    const draw = () => {
      const { xs, ys } = fittablePoints(random, position);
      const index = inTurn([0, random.int(1, xs.length - 2), xs.length - 1], position);
      const places = placesAt(position);
      return { xs, ys, index, newY: round(ys[index] + telling(random, 9 + 2 * position.index, places), places) };
    };
    const args = redraw(
      draw,
      ({ xs, ys, index, newY }) => wellSpread(ys.with(index, newY)) && Math.abs(slopeShift(xs, ys, index, newY)) > 1e-3,
    );
    return { args };
  },
  methods: {
    ...mapValues(soundFits, shiftOf),
    leverage: (xs, ys, index, newY) => (deviations(xs)[index] * (newY - ys[index])) / sumOfSquares(deviations(xs)),
  },
  mistakes: {
    ...carry(wrongSlopes, shiftOf),
    'same-data-twice': () => 0,
    'old-minus-new': (...args) => -slopeShift(...args),
    absolute: (...args) => Math.abs(slopeShift(...args)),
    'new-slope-only': (xs, ys, index, newY) => fit(xs, ys.with(index, newY)).m,
    'intercept-shift': (xs, ys, index, newY) => fit(xs, ys.with(index, newY)).b - fit(xs, ys).b,
    'wrong-point': [
      editing((xs, ys, index, newY) => [xs, ys.map((y, i) => (i === index - 1 ? newY : y))]),
      editing((xs, ys, index, newY) => [xs, ys.map((y, i) => (i === index + 1 ? newY : y))]),
      editing((xs, ys, _index, newY) => [xs, ys.with(-1, newY)]),
    ],
    'added-to-y': (xs, ys, index, newY) => slopeShift(xs, ys, index, ys[index] + newY),
    'point-added': [
      editing((xs, ys, index, newY) => [xs.concat(xs[index]), ys.concat(newY)]),
      editing((xs, ys, index, newY) => [xs, ys.toSpliced(index, 0, newY)]),
    ],
    'x-changed': editing((xs, ys, index, newY) => [xs.with(index, newY), ys]),
    'replaced-by-value': editing((xs, ys, index, newY) => [xs, ys.map((y) => (y === ys[index] ? newY : y))]),
  },
} satisfies Key<typeof slopeShift>;
