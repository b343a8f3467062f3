import type { Key } from 'hanamaru';
import { errors } from './ex02';
import { mse } from './ex03';
import { bestLine } from './ex04';
import { fit } from './ex09';
import { ascending, fittablePoints, inTurn, placesAt, redraw, round, times } from './lib/data.key';
import { wrongErrors } from './lib/errors.key';
import { caret, carry, only } from './lib/forms.key';
import type { Line } from './lib/line';
import { sum, sumOfSquares } from './lib/sums';

type Choice = typeof bestLine;

const indexOfLowest = (scores: number[]): number => scores.indexOf(Math.min(...scores));

const scoresOf = (xs: number[], ys: number[], lines: Line[]): number[] => lines.map(({ m, b }) => mse(xs, ys, m, b));

const fromScores =
  (choose: (scores: number[]) => number): Choice =>
  (...args) =>
    choose(scoresOf(...args));

const lowest =
  (measure: (misses: number[]) => number, findErrors = errors): Choice =>
  (xs, ys, lines) =>
    indexOfLowest(lines.map(({ m, b }) => measure(findErrors(xs, ys, m, b))));

/** A search that takes any score below `start` as the first best, and returns `fallback` if there is none. */
const startingFrom = (start: number, fallback: number): Choice =>
  fromScores((scores) => (Math.min(...scores) < start ? indexOfLowest(scores) : fallback));

/** The last line that beats its rival, or the first line. */
const lastToBeat = (rival: (i: number) => number): Choice =>
  fromScores((scores) => scores.findLastIndex((score, i) => i === 0 || score < scores[rival(i)]));

const byAbsoluteErrors = lowest((misses) => sum(misses.map(Math.abs)));
const byCancellingErrors = lowest((misses) => Math.abs(sum(misses)));
const byWorstError = lowest((misses) => Math.max(...misses.map(Math.abs)));

export default {
  generate(random, position) {
    const count = 3 + Math.floor(position.index / 3);
    const place = inTurn([1, 0, count - 1, count - 2], position);
    // Most measures agree on most data, so each case is drawn until one of the wrong ones is fooled.
    const fooled = inTurn([byCancellingErrors, byAbsoluteErrors, byWorstError], position);
    const draw = () => {
      const { xs, ys } = fittablePoints(random, position);
      const { m, b } = fit(xs, ys);
      const near = (value: number, reach: number): number =>
        round(value + random.decimal(-reach, reach, 2), Math.max(1, placesAt(position)));
      const drawn = times(count, () => ({ m: near(m, 1 - 0.8 * position.size), b: near(b, 2) }));
      const best = bestLine(xs, ys, drawn);
      return { xs, ys, lines: drawn.toSpliced(best, 1).toSpliced(place, 0, drawn[best]) };
    };
    const args = redraw(draw, ({ xs, ys, lines }) => {
      const ranked = ascending(scoresOf(xs, ys, lines));
      return ranked.every((score, i) => i === 0 || score > 1.02 * ranked[i - 1]) && fooled(xs, ys, lines) !== place;
    });
    return { args };
  },
  methods: {
    'sum of squares': lowest(sumOfSquares),
    'length of the error vector': lowest((misses) => Math.hypot(...misses)),
    sorting: fromScores((scores) => scores.indexOf(ascending(scores)[0])),
  },
  mistakes: {
    ...carry(only(wrongErrors, 'missing-brackets', 'm-b-swapped', 'x-y-mixed'), (wrong) => lowest(sumOfSquares, wrong)),
    'not-squared': [byCancellingErrors, lowest(sum), lowest((misses) => -sum(misses))],
    absolute: byAbsoluteErrors,
    'worst-error': byWorstError,
    highest: fromScores((scores) => scores.indexOf(Math.max(...scores))),
    'returns-score': fromScores((scores) => Math.min(...scores)),
    'returns-line': (xs, ys, lines) => lines[bestLine(xs, ys, lines)],
    'counts-from-one': (...args) => bestLine(...args) + 1,
    'never-chooses': [startingFrom(0, 0), startingFrom(0, -1)],
    'low-ceiling': [100, 1000, 1e6].flatMap((start) => [startingFrom(start, 0), startingFrom(start, -1)]),
    'best-not-kept': [lastToBeat(() => 0), lastToBeat((i) => i - 1), (_xs, _ys, lines) => lines.length - 1],
    'skips-a-line': [
      fromScores((scores) => indexOfLowest(scores.with(0, Infinity))),
      fromScores((scores) => indexOfLowest(scores.with(-1, Infinity))),
    ],
    'sorted-as-text': fromScores((scores) => scores.indexOf(scores.toSorted()[0])),
    'min-of-array': (_xs, _ys, lines) => (lines.length === 1 ? 0 : -1),
    'wrong-length': (xs, ys, lines) => indexOfLowest(xs.map((_, i) => mse(xs, ys, lines[i].m, lines[i].b))),
    caret: lowest((misses) => sum(misses.map((error) => caret(error)))),
  },
} satisfies Key<typeof bestLine>;
