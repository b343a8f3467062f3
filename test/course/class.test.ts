import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundled } from '../support/grading';

const CLASS = fileURLToPath(new URL('../../examples/class/', import.meta.url));

/** How many exercises each student passes, and what is wrong with the others that they handed in. */
const STUDENTS = {
  alice: [16, {}],
  ben: [13, { ex10: 'slope-first', ex13: 'lowest-power-first', ex16: 'raw-sums' }],
  carmen: [8, { ex08: 'cut-off', ex09: 'no-throw', ex12: 'same-data-twice' }],
  // ex04 and ex07 import these two, and pass on the reference's.
  dev: [6, { ex03: 'not-squared', ex06: 'one-after-the-other' }],
  emma: [7, { ex07: 'timeout', ex10: 'slope-first' }],
  farid: [1, { ex02: 'predicted-minus-actual', ex03: 'not-squared', ex05: 'uphill' }],
  grace: [1, { ex02: 'missing-brackets', ex03: 'caret' }],
  佐藤花子: [12, { ex12: 'same-data-twice', ex16: 'raw-sums' }],
};

test('the table lists the whole example class', () => {
  expect(readdirSync(CLASS).sort()).toEqual(Object.keys(STUDENTS));
});

test.each(Object.entries(STUDENTS))('%s gets the intended verdicts', async (student, [passes, faults]) => {
  const results = Object.entries(await bundled.gradeFolder(CLASS + student));
  const wrong = results.filter(([, { status }]) => status !== 'passed' && status !== 'missing');
  const causes = wrong.map(([id, { status, diagnosis }]) => [id, status === 'failed' ? diagnosis?.id : status]);
  expect(Object.fromEntries(causes)).toEqual(faults);
  expect(results.filter(([, { status }]) => status === 'passed')).toHaveLength(passes);
});
