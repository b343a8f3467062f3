import type { Key, Program, Random } from 'hanamaru';
import { trapezoid } from './ex01';
import { sum } from './heights.key';
import { distanceOf, durationOf, type Log, parseLog } from './log';

/** The right program, unrounded, but for the parts given. */
const program =
  (distance = distanceOf, speed = (log: Log) => distance(log) / durationOf(log)): Program =>
  (stdin) => {
    const log = parseLog(stdin);
    return `distance = ${distance(log)}\nmean speed = ${speed(log)}\n`;
  };

/** Draws again when the mean speed is near a rounding half, where two right programs could print different digits. */
function drawLog(random: Random, count: number): Log {
  const times = [random.int(0, 20)];
  while (times.length < count) times.push(times[times.length - 1] + random.int(1, 9));
  const log = { times, speeds: times.map(() => random.decimal(0, 12, 1)) };
  const hundredths = (100 * distanceOf(log)) / durationOf(log);
  return Math.abs(hundredths - Math.round(hundredths)) < 0.45 ? log : drawLog(random, count);
}

export default {
  generate(random, { size }) {
    const { times, speeds } = drawLog(random, 3 + Math.round(40 * size ** 2));
    return { stdin: times.map((time, i) => `${time} ${speeds[i]}\n`).join('') };
  },
  methods: { unrounded: program() },
  mistakes: {
    'evenly-spaced': program(({ times, speeds }) => trapezoid(speeds, times[1] - times[0])),
    'mean-of-readings': program(distanceOf, ({ speeds }) => sum(speeds) / speeds.length),
    'starts-at-zero': program(distanceOf, (log) => distanceOf(log) / log.times[log.times.length - 1]),
  },
} satisfies Key;
