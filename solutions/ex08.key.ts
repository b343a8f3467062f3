import type { Key, Program } from 'hanamaru';
import { step } from './ex06';
import { descend } from './ex07';
import { inTurn, redraw, round } from './lib/data.key';
import { type Descent, repeated, run, type Step, soundDescents, wrongDescents } from './lib/descent.key';
import { MILESTONES, parseRun, type Run, reportedUpdates, roundToThousandths } from './lib/descent-log';
import { carry, mapValues } from './lib/forms.key';

interface Parts {
  read?: (stdin: string) => Run;
  updates?: (steps: number) => number[];
  descent?: Descent;
  show?: (value: number) => number | string;
}

/**
 * The right program, but for the parts given. It prints unrounded values, which match a student's
 * rounded ones even where a mistake lands on a rounding half.
 */
const program =
  ({ read = parseRun, updates = reportedUpdates, descent = descend, show = String }: Parts): Program =>
  (stdin) => {
    const { xs, ys, rate, steps } = read(stdin);
    const lines = updates(steps).map((update) => {
      const { m, b } = descent(xs, ys, rate, update);
      return `step ${update} m = ${show(m)} b = ${show(b)}\n`;
    });
    return lines.join('');
  };

const offBy =
  (extra: number): Descent =>
  (xs, ys, rate, steps) =>
    descend(xs, ys, rate, steps + extra);

const reached = (steps: number): number[] => MILESTONES.filter((update) => update <= steps);

const roundedStep: Step = (...args) => {
  const { m, b } = step(...args);
  return { m: roundToThousandths(m), b: roundToThousandths(b) };
};

/** Descent that carries on from the rounded values after each line that it prints. */
const roundedWhenPrinted: Descent = (xs, ys, rate, steps) =>
  reportedUpdates(steps).reduce(
    (line, update, i, updates) => {
      const { m, b } = repeated(step, line)(xs, ys, rate, update - (updates[i - 1] ?? 0));
      return update === steps ? { m, b } : { m: roundToThousandths(m), b: roundToThousandths(b) };
    },
    { m: 0, b: 0 },
  );

/** Near a half, the last bit decides the rounding; near a whole thousandth, it decides what cutting off gives. */
function roundsClearly(value: number): boolean {
  const distance = Math.abs(value - roundToThousandths(value));
  return distance > 0.00001 && distance < 0.00045;
}

const printsClearly = ({ xs, ys, rate, steps }: Run): boolean =>
  reportedUpdates(steps).every((update) => Object.values(descend(xs, ys, rate, update)).every(roundsClearly));

export default {
  generate(random, position) {
    const steps = inTurn(
      [2, 1, 3, 4, random.int(5, 98), 99, 100, 101, random.int(300, 1200), random.int(102, 200)],
      position,
    );
    const { xs, ys, rate } = redraw(() => run(random, position, steps), printsClearly);
    return { stdin: `${rate} ${steps}\n${xs.map((x, i) => `${x} ${ys[i]}\n`).join('')}` };
  },
  methods: {
    ...mapValues(soundDescents, (descent) => program({ descent })),
    'trailing zeros': program({ show: (value) => value.toFixed(3) }),
    'Math.round': program({ show: (value) => Math.round(value * 1000) / 1000 }),
  },
  mistakes: {
    ...carry(wrongDescents, (descent) => program({ descent })),
    'cut-off': [Math.trunc, Math.floor].map((cut) => program({ show: (value) => cut(value * 1000) / 1000 })),
    'too-few-decimals': [
      ...[0, 1, 2].map((places) => program({ show: (value) => round(value, places) })),
      program({ show: (value) => value.toPrecision(3) }),
    ],
    'rounded-while-descending': [repeated(roundedStep), roundedWhenPrinted].map((descent) => program({ descent })),
    'printed-before-update': program({ descent: offBy(-1) }),
    'counts-from-zero': [
      program({ descent: offBy(1) }),
      program({ descent: offBy(1), updates: (steps) => reached(steps - 1) }),
      program({ descent: offBy(1), updates: (steps) => reportedUpdates(steps - 1) }),
    ],
    'last-line-twice': program({ updates: (steps) => [...reached(steps), steps] }),
    'last-line-missing': [
      program({ updates: reached }),
      program({ updates: (steps) => reached(steps - 1) }),
      program({ updates: (steps) => [...MILESTONES, 2000].filter((update) => update <= steps) }),
    ],
    'unreached-steps': [
      program({ updates: (steps) => [...MILESTONES, steps] }),
      program({ updates: (steps) => [...new Set([...MILESTONES, steps])] }),
    ],
    'first-line-as-point': program({ read: (stdin) => parseRun(`${stdin.split('\n')[0]}\n${stdin}`) }),
    'not-a-number': program({ show: () => Number.NaN }),
    'never-moves': program({ show: () => 0 }),
    'whole-numbers': program({
      descent: (xs, ys, rate, steps) => descend(xs.map(Math.trunc), ys.map(Math.trunc), rate, steps),
    }),
    // A number that runs into the next word is compared as text, so each way of rounding is a form.
    'no-line-breaks': [(value: number) => value.toFixed(3), roundToThousandths].map(
      (show) => (stdin) => program({ show })(stdin).replaceAll('\n', ''),
    ),
  },
} satisfies Key;
