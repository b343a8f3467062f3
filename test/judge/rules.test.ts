// The rules that decide a verdict, each on a course of one exercise.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { explainToStudent } from '../../grader/report/explain.ts';
import { digestOf, isSameSuite } from '../../grader/suite/digest.ts';
import { roundScore } from '../../grader/values/points.ts';
import { tempFolder } from '../support/files.ts';
import { graderFor } from '../support/grading.ts';

const OF_N = { function: 'f', params: { n: 'number' }, returns: 'number' };
const returning = (expression) => `export const f = (n) => (${expression});`;
const printing = (expression) =>
  `const n = Number(require('fs').readFileSync(0, 'utf8')); console.log(String(${expression}));`;
const argsOf = (...all) => all.map((n) => ({ args: { n } }));
const stdinOf = (...all) => all.map((n) => ({ stdin: String(n) }));

function courseOf(spec, reference, files = {}) {
  const yaml = stringify({ title: 't', task: 't', ...spec });
  const grader = graderFor(tempFolder({ 'exercises/e.yaml': yaml, 'solutions/e.ts': reference, ...files }));
  const grade = (source) => grader.gradeSource('e', source);
  return { ...grader, grade, statusOf: async (source) => (await grade(source)).status };
}

describe('counts', () => {
  const COUNT = 'n * 12586269025';

  test.each([
    [`${COUNT} + Math.sign(n - 1)`, {}, 'failed'],
    [`${COUNT} * (1 + 2e-16)`, {}, 'passed'],
    [`${COUNT} + 1`, { tolerance: { rel: 1e-9 } }, 'passed'],
  ])('%s with %j is %s, returned or printed', async (answer, more, status) => {
    const returned = courseOf({ ...OF_N, cases: argsOf(1, 2), ...more }, returning(COUNT));
    const printed = courseOf({ program: true, cases: stdinOf(1, 2), ...more }, printing(COUNT));
    expect([await returned.statusOf(returning(answer)), await printed.statusOf(printing(answer))]).toEqual([
      status,
      status,
    ]);
  });

  test('inside a record are counts too, and hidden ones as well', async () => {
    const key = { 'solutions/e.key.ts': 'export default { hidden: [{ args: { n: 1e12 } }] };' };
    const spec = { ...OF_N, returns: '{ all: number[] }', cases: argsOf(1, 2) };
    const { grade } = courseOf(spec, returning('{ all: [n] }'), key);
    expect(await grade(returning('{ all: [n > 9 ? n + 1 : n] }'))).toMatchObject({ status: 'failed', score: 0 });
  });

  test('are not counts when another answer is a fraction, or when they are too large to be exact', async () => {
    const measured = courseOf({ ...OF_N, cases: argsOf(0.5, 1e12) }, returning('n'));
    expect(await measured.statusOf(returning('n * (1 + 1e-11)'))).toBe('passed');
    const huge = courseOf({ ...OF_N, cases: argsOf(1, 25) }, returning('10 ** n'));
    expect(await huge.statusOf(returning('Array(n).fill(10).reduce((a, b) => a * b)'))).toBe('passed');
  });

  test.each([{}, { tolerance: { abs: 0, rel: 0 } }])('are printed digit for digit, with %j', async (more) => {
    const { grade, statusOf } = courseOf(
      { program: true, cases: stdinOf(3, 64, 100, 2000), ...more },
      printing('2n ** BigInt(n) + 1n'),
    );
    expect((await grade(printing('2 ** n + 1'))).visible.failed).toEqual([1, 2, 3]);
    const even = await grade(printing('n > 9 ? 2n ** BigInt(n) : 9'));
    expect(even.visible.failed).toEqual([1, 2, 3]);
    expect(even.diagnosis?.id).not.toBe('different-words');
    expect(await statusOf(printing("(1n << BigInt(n)) + 1n + '.0'"))).toBe('passed');
  });
});

test.each([
  ['Record<string, number>', 'failed'],
  ['{ [word: string]: number }', 'failed'],
  ['Promise<Record<string, number> | null>', 'failed'],
  ['Counts', 'failed'],
  ['object', 'failed'],
  ['{ a: number; extra?: number }', 'failed'],
  ['{ a: number }', 'passed'],
  ["Record<'a', number>", 'passed'],
  ['Point', 'passed'],
])('one key too many for %s is %s', async (returns, status) => {
  const starter = 'type Counts = Record<string, number>; interface Point { a: number }';
  const { grade, course } = courseOf({ ...OF_N, returns, starter, cases: argsOf(1, 2) }, returning('{ a: n }'));
  const verdict = await grade(returning('{ a: n, extra: 0 }'));
  expect(verdict.status).toBe(status);
  const shown = explainToStudent(verdict, { exercise: course.exercise('e'), sources: {}, language: 'en' });
  expect(JSON.stringify(shown).includes('f(…).extra should not be there')).toBe(status === 'failed');
});

describe('a required throw', () => {
  const spec = { ...OF_N, cases: [...argsOf(1, 2), { args: { n: -1 }, throws: true }] };
  const throwing = (thrown) => `export async function f(n) { if (n < 0) throw ${thrown}; return n; }`;

  test('is not met by a misspelt name, which is shown', async () => {
    const { grade, statusOf } = courseOf(spec, throwing("new Error('x')"));
    const verdict = await grade(throwing("new Eror('x')"));
    expect(verdict).toMatchObject({ status: 'failed', diagnosis: undefined });
    expect(verdict.visible.failures[0].got).toMatchObject({ message: 'ReferenceError: Eror is not defined' });
    expect(await statusOf(throwing("new RangeError('x')"))).toBe('passed');
  });

  test('is not met by one in the reference either', async () => {
    await expect(courseOf(spec, throwing("new Eror('x')")).suiteOf('e')).rejects.toThrow(/e\.ts:1: .*Eror/);
  });
});

test.each(['Math.random()', 'crypto.getRandomValues(new Uint8Array(1))[0] / 256'])(
  'an answer that uses %s gets the same verdict each time, and is not blamed on kept state',
  async (random) => {
    const { grade } = courseOf({ ...OF_N, cases: argsOf(...Array(40).keys()) }, returning('n'));
    const source = returning(`n === 0 || ${random} < 0.5 ? n : -1`);
    const [first, second] = [await grade(source), await grade(source)];
    expect(second).toEqual(first);
    expect(first.score).toBeGreaterThan(2);
    expect(first.score).toBeLessThan(8);
    expect(first.diagnosis).toBeUndefined();
  },
);

test('code that overflows the stack on one case and the output on another is not run on hidden cases', async () => {
  const key = { 'solutions/e.key.ts': 'export default { hidden: [{ args: { n: 5 } }] };' };
  const { grade } = courseOf({ ...OF_N, cases: argsOf(1, 2, 3, 100) }, returning('n'), key);
  const verdict = await grade(returning("n === 1 ? f(1) + 1 : n === 100 ? 'x'.repeat(1e8) : n"));
  expect(verdict).toMatchObject({ status: 'error', score: 0, hidden: { passed: 0 } });
  expect(verdict.visible.failures[0].got.reason).toBe('output');
});

test.each([
  [{ 'exercises/course.yaml': 'limits: { memoryMB: 256 }' }, {}, false],
  [{}, { returns: 'unknown' }, false],
  [{}, { tolerance: { rel: 1e-9 } }, false],
  [{}, { title: 'Reworded' }, true],
])('after %j %j, earlier grades still stand: %s', async (files, change, stand) => {
  const digest = async (spec, more) =>
    digestOf(await courseOf({ ...OF_N, cases: argsOf(1), ...spec }, returning('n'), more).suiteOf('e'));
  expect(isSameSuite(await digest({}), await digest(change, files))).toBe(stand);
});

test.each([
  [(10 * 2999) / 3000, 10, 9.99],
  [159.996, 160, 159.99],
  [10, 10, 10],
  [20 / 3, 10, 6.67],
  [0.001, 0.002, 0],
])('%d of %d shows as %d', (score, max, shown) => {
  expect(roundScore(score, max)).toBe(shown);
});
