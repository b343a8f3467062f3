import { describe, expect, test } from 'vitest';
import { starterOf } from '../../grader/course/starter.ts';
import { forStudent } from '../../grader/judge/for-student.ts';
import { tempFolder } from '../support/files.ts';
import { meanAfter, RIGHT, SECRET, toyCourse } from '../support/toy-course.ts';

const { course, gradeSource, gradeFolder, suiteOf } = toyCourse();
const meanAs = (expression) =>
  `export function mean(xs) { const right = xs.reduce((a, b) => a + b) / xs.length; return ${expression}; }`;
const PASSED = { status: 'passed', score: 10 };

describe('returned values', () => {
  test.each([
    ['-0 for 0', 'right === 0 ? -0 : right'],
    ['a promise', 'new Promise((resolve) => setTimeout(resolve, 1, right))'],
    ['an error within the tolerance', 'right + 5e-10'],
  ])('%s passes', async (_name, expression) => {
    expect(await gradeSource('ex01', meanAs(expression))).toMatchObject(PASSED);
  });

  test.each([
    ['NaN', { $odd: 'NaN' }],
    ['Infinity', { $odd: 'Infinity' }],
    ['-right', -2],
    ['right.toFixed(1)', '2.0'],
    ['[right]', [2]],
    ['BigInt(Math.round(right))', { $odd: '2n' }],
    ['null', null],
    ['undefined', { $odd: 'undefined' }],
    ['new Number(right)', { $odd: '[Number]' }],
    ['((o) => ((o.self = o), o))({})', { self: { $odd: '[Circular]' } }],
    ['({ get value() { throw new Error("no"); } })', { value: { $odd: '[Getter that throws]' } }],
    ['right + 1e-8', 2.00000001],
  ])('%s fails, and the value is shown', async (expression, value) => {
    const { status, visible } = await gradeSource('ex01', meanAs(expression));
    expect(status).toBe('failed');
    expect(visible.failures[0].got).toEqual({ kind: 'returned', value });
  });

  test.each([
    ['a typed array', 'ex02', 'export const scale = (xs, k) => Float64Array.from(xs, (x) => x * k);'],
    [
      'a changed argument',
      'ex02',
      'export function scale(xs, k) { const out = xs.map((x) => x * k); xs.fill(0); return out; }',
    ],
    [
      'one list, reused',
      'ex02',
      'const out = []; export function scale(xs, k) { out.length = 0; for (const x of xs) out.push(x * k); return out; }',
    ],
    [
      'further keys, in any order',
      'ex03',
      `${RIGHT.ex03.replace('export function span', 'function inner')}
      export function span(xs) { const { low, high } = inner(xs); const o = { high, low, predict() {} }; o.self = o; return o; }`,
    ],
    [
      "a class's getters",
      'ex03',
      `class Span { constructor(private xs) {} get low() { return Math.min(...this.xs) / 3; } get high() { return Math.max(...this.xs) / 7; } }
      export function span(xs) { if (!xs.length) throw 'empty'; return new Span(xs); }`,
    ],
    ['a rejection for a throw', 'ex03', RIGHT.ex03.replace('export function', 'export async function')],
  ])('%s passes', async (_name, id, source) => {
    expect(await gradeSource(id, source)).toMatchObject(PASSED);
  });

  test.each([
    ['[...xs.map((x) => x * k), 0]', 4],
    ['[]', 0],
  ])('the list %s fails by its length', async (expression, got) => {
    const { visible } = await gradeSource('ex02', `export const scale = (xs, k) => ${expression};`);
    expect(visible.failures[0].difference).toEqual({ kind: 'length', path: [], expected: 3, got });
  });

  test('NaN passes only where the spec asks for it', async () => {
    const spec = 'title: t\ntask: t\nfunction: f\nparams: { x: number }\nreturns: number\ncases:\n';
    const cases =
      '  - { args: { x: -1 }, expect: .nan }\n  - { args: { x: .inf }, expect: .inf }\n  - { args: { x: 4 } }\n';
    const roots = toyCourse({
      'exercises/ex05.yaml': spec + cases,
      'solutions/ex05.ts': 'export const f = Math.sqrt;',
    });
    expect(await roots.gradeSource('ex05', 'export const f = (x) => x ** 0.5;')).toMatchObject(PASSED);
    const { visible } = await roots.gradeSource(
      'ex05',
      'export const f = (x) => (x < 0 ? Infinity : x > 9 ? NaN : 2);',
    );
    expect(visible.failed).toEqual([0, 1]);
  });
});

describe('prints', () => {
  test.each([
    ['with no newline', 'process.stdout.write("here")', 'here'],
    ['as JSON', 'console.log(JSON.stringify({ type: "done" }))', '{"type":"done"}\n'],
    ['as invalid UTF-8', 'process.stdout.write(Buffer.from([0xff, 0x41]))', '\uFFFDA'],
    ['on standard error', 'console.error("oops", xs.length > 0)', 'oops true\n'],
    ['an error, without stack frames', 'console.log(new Error("look"))', 'Error: look\n'],
  ])('%s change no verdict, and are shown beside the case', async (_name, statement, shown) => {
    expect(await gradeSource('ex01', meanAfter(statement))).toMatchObject(PASSED);
    const { visible } = await gradeSource('ex01', meanAfter(`${statement}; return 99`));
    expect(visible.failures[0].prints).toBe(shown);
  });
});

describe('scores', () => {
  test('the lower share counts', async () => {
    const result = await gradeSource('ex01', meanAfter(`if (xs[0] === ${SECRET}) return 0`));
    expect(result).toMatchObject({
      status: 'failed',
      score: 8,
      visible: { passed: 8 },
      hidden: { passed: 4, total: 5 },
    });
    expect((await gradeSource('ex01', meanAfter('if (xs[0] === 1) return 0'))).score).toBe(8.75);
  });

  test('a table of the visible answers earns nothing', async () => {
    const { visible } = await suiteOf('ex01');
    const table = Object.fromEntries(visible.map(({ input, expected }) => [input.xs, expected.value]));
    const result = await gradeSource('ex01', `export const mean = (xs) => (${JSON.stringify(table)})[xs];`);
    expect(result).toMatchObject({ status: 'failed', score: 0, visible: { passed: 8 } });
  });

  test.each([
    ['a constant', 'export const span = () => ({ low: 1, high: 2 });'],
    ['always throwing', 'export function span(xs) { throw new Error(String(xs)); }'],
  ])('%s scores 0, though a case passes', async (_name, source) => {
    const noHidden = toyCourse({ 'solutions/ex03.key.ts': 'export default {};' });
    expect(await noHidden.gradeSource('ex03', source)).toMatchObject({
      status: 'failed',
      score: 0,
      visible: { passed: 1 },
    });
  });

  test('a file that throws while loading has not thrown for a case', async () => {
    expect(await gradeSource('ex03', `${RIGHT.ex03} throw 1;`)).toMatchObject({ status: 'error', score: 0 });
  });

  test.each(['en', 'ja'])('an untouched %s starter is missing, however it was saved', async (language) => {
    for (const id of course.ids) {
      const saved = `\uFEFF${starterOf(course.exercise(id), language).replaceAll('\n', '\r\n').replaceAll("'", '"')}`;
      expect(await gradeSource(id, saved)).toMatchObject({ status: 'missing', score: 0 });
    }
  });
});

test('nothing of a hidden case reaches a student, whatever the code does with its arguments', async () => {
  const keeper = 'export const seen = []; export const keep = (xs) => { seen.push(...xs); Buffer.kept = seen; };';
  const results = await gradeFolder(
    tempFolder({
      'keeper.ts': keeper,
      'ex01.ts': `import { keep } from './keeper'; ${meanAfter(`keep(xs); console.log(xs); if (xs[0] > 99) throw new Error(String(xs))`)}`,
      'ex02.ts': `export function scale(xs) { console.log(Buffer.kept, xs); throw new Error(String([Buffer.kept, xs])); }`,
      'ex04.ts': `const text = require('fs').readFileSync(0, 'utf8'); console.error(Buffer.kept, text); console.log(text);`,
    }),
  );
  expect(JSON.stringify(results.ex01.hidden)).toContain(SECRET);
  expect(JSON.stringify(Object.values(results).map(forStudent))).not.toContain(SECRET);
});

test('a student is not told how hidden cases failed', async () => {
  const result = await gradeSource('ex01', meanAfter(`if (xs[0] === ${SECRET}) process.exit(0)`));
  expect(result.status).toBe('error');
  expect(forStudent(result)).toMatchObject({
    status: 'failed',
    hidden: { passed: 4, total: 5, failed: [], failures: [] },
  });
});
