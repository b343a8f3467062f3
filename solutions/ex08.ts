import { readFileSync } from 'node:fs';
import { descend } from './ex07';
import { parseRun, reportedUpdates, roundToThousandths } from './lib/descent-log';

const { xs, ys, rate, steps } = parseRun(readFileSync(0, 'utf8'));

for (const update of reportedUpdates(steps)) {
  const { m, b } = descend(xs, ys, rate, update);
  console.log(`step ${update} m = ${roundToThousandths(m)} b = ${roundToThousandths(b)}`);
}
