// Causes that need no authoring: the toy course has no known mistakes.
import { expect, test } from 'vitest';
import { explainToStudent } from '../../grader/report/explain.ts';
import { meanAfter, RIGHT, TOY_FILES, toyCourse } from '../support/toy-course.ts';

const { course, gradeSource } = toyCourse();

const mean = (answer) => [
  'ex01',
  `export function mean(xs) { const n = xs.length, sum = xs.reduce((a, b) => a + b), right = sum / n; return ${answer}; }`,
];
const scale = (answer) => [
  'ex02',
  `export function scale(xs, k) { const right = xs.map((x) => x * k); return ${answer}; }`,
];
const span = (answer) => [
  'ex03',
  `export function span(xs) { if (!xs.length) throw 1; const low = Math.min(...xs) / 3, high = Math.max(...xs) / 7; return ${answer}; }`,
];
const program = (from, to) => ['ex04', RIGHT.ex04.replace(from, to)];

test.each([
  [mean('-right'), { id: 'sign-flipped' }],
  [mean('right * 2'), { id: 'constant-factor', amount: 2 }],
  [mean('right + 1'), { id: 'constant-offset', amount: 1 }],
  [mean('sum'), { id: 'count-factor', factor: '× n', name: 'xs' }],
  [mean('sum / (n - 1)'), { id: 'count-factor', factor: '× n / (n − 1)' }],
  [mean('right ** 2'), { id: 'squared' }],
  [mean('Math.sqrt(right)'), { id: 'square-root' }],
  [mean('n / sum'), { id: 'reciprocal' }],
  [mean('Math.round(right * 100) / 100'), { id: 'rounded', amount: 2 }],
  [mean('right.toFixed(2)'), { id: 'string-for-number' }],
  [mean('void console.log(right)'), { id: 'nothing-returned' }],
  [mean('right + xs[n]'), { id: 'not-a-number' }],
  [mean('2'), { id: 'constant-answer' }],
  [mean('[right]'), { id: 'wrapped-in-list' }],
  [mean('({ right })'), { id: 'wrong-type', expected: 'number', got: 'object' }],
  [mean('xs[0] === 1 ? 2 : 0'), { id: 'examples-only' }],
  [scale('right.reverse()'), { id: 'list-reversed' }],
  [scale('right.sort((a, b) => a - b)'), { id: 'list-reordered' }],
  [scale('right.slice(1)'), { id: 'list-short', amount: 1 }],
  [scale('[...right, NaN]'), { id: 'list-long', amount: 1 }],
  [scale('right.map((_, i) => right[i + 1])'), { id: 'list-shifted' }],
  [scale('right.map(Math.abs)'), { id: 'absolute-value' }],
  [scale('xs.map((x) => { x * k; })'), { id: 'items-undefined' }],
  [scale('[]'), { id: 'list-empty' }],
  [scale('right.map((y) => [y])'), { id: 'wrapped-in-list' }],
  [scale('xs.map((x, i) => x + xs[i + 1])'), { id: 'not-a-number' }],
  [program('sum =', 'sum = $' + '{sum}'), { id: 'unfilled-template' }],
  [scale('right.map(String)'), { id: 'string-for-number' }],
  [span('({ low: high, high: low })'), { id: 'fields-swapped', name: 'low', other: 'high' }],
  [span('({ low, high: -high })'), { id: 'sign-flipped', field: 'high' }],
  [span('({ min: low, max: high })'), { id: 'wrong-keys', name: 'low, high', got: 'min, max' }],
  [
    span('({ low: +low.toFixed(3), high: high + (+low.toFixed(3) - low) })'),
    { id: 'rounded', field: 'low', amount: 3 },
  ],
  [['ex03', RIGHT.ex03.replace(/if .*/, '')], { id: 'did-not-throw' }],
  [program(/$/, 'console.log("debug", xs);'), { id: 'extra-output' }],
  [program(/console.log\('count.*/, ''), { id: 'missing-output' }],
  [program(/console.log/g, 'console.error'), { id: 'nothing-printed' }],
  [program('sum =', 'total:'), { id: 'different-words' }],
  [program('b, 0)', 'b, NaN)'), { id: 'not-a-number' }],
  [
    ['ex01', 'let sum = 0; export function mean(xs) { for (const x of xs) sum += x; return sum / xs.length; }'],
    { id: 'first-call-only' },
  ],
  [['ex01', `// export\n${RIGHT.ex01.replace('export ', '')}`], { id: 'export-missing', line: 2 }],
  [['ex01', RIGHT.ex01.replace('mean', 'Maen')], { id: 'export-misspelt', name: 'Maen', line: 1 }],
  [['ex01', `\n${meanAfter('').replace('export', 'export default')}`], { id: 'default-export', line: 2 }],
  [['ex01', 'export const mean = 2;'], { id: 'export-not-function', line: 1 }],
  [['ex01', `\n${meanAfter('console.log（xs)')}`], { id: 'full-width-character', name: '（' }],
  [['ex01', meanAfter('ｘｓ.length')], { id: 'full-width-character', name: 'ｘ' }],
])('%j is named %j, in both languages', async ([id, source], diagnosis) => {
  const result = await gradeSource(id, source);
  expect(result.diagnosis).toMatchObject(diagnosis);
  const [en, ja] = ['en', 'ja'].map(
    (language) => explainToStudent(result, { exercise: course.exercise(id), sources: {}, language })[0].text,
  );
  expect(en).toMatch(/^[ -~×÷−…（ｘ]+$/);
  expect(ja).toMatch(/[ぁ-ん]/);
});

test.each([
  ['right work', mean('right')],
  ['a sign flipped on most cases only', mean('n === 3 ? right : -right')],
  ['two different faults', span('({ low: -low, high: high * 2 })')],
  ['an unrelated formula', mean('xs[0] + n')],
  ['a list that is short and wrong', scale('xs.slice(1)')],
  ['an error that says it all', mean('total / n')],
  ['full-width text in a comment beside another syntax error', ['ex01', 'export const mean = (; // （平均）']],
  ['random answers', mean('Math.random()')],
])('%s gets no diagnosis', async (_name, [id, source]) => {
  expect((await gradeSource(id, source)).diagnosis).toBeUndefined();
});

test('a failing import is pointed to first, and only when it fails', async () => {
  const source =
    "import { scale } from './ex02'; export const mean = (xs) => -scale(xs, 1 / xs.length).reduce((a, b) => a + b);";
  const withImported = async (imported) => (await gradeSource('ex01', source, { 'ex02.ts': imported })).diagnosis;
  expect(await withImported(scale('xs')[1])).toEqual({ id: 'imported-exercise-fails', name: 'ex02' });
  expect(await withImported('export const scale = (;')).toEqual({ id: 'imported-exercise-fails', name: 'ex02' });
  expect(await withImported(RIGHT.ex02)).toMatchObject({ id: 'sign-flipped' });
});

test('without a cause, the fields that are always right are named', async () => {
  const result = await gradeSource(...span('({ low, high: xs[0] + xs.length })'));
  expect(result.diagnosis).toBeUndefined();
  expect(result.rightFields).toEqual(['low']);
});

test.each([
  ['total', 'total is used, but'],
  ['(n = 2)', 'declared with const'],
  ['xs[n].x', 'is undefined'],
  ['xs.length()', 'xs.length is not something that can be called'],
])("the engine's error for %s is put in plain words", async (answer, advice) => {
  const result = await gradeSource(...mean(answer));
  expect(
    explainToStudent(result, { exercise: course.exercise('ex01'), sources: {}, language: 'en' })[0].text,
  ).toContain(advice);
});

test('a huge case is graded, but no wrong solver is run on it, and the diagnosis stands', async () => {
  const key = `export default {
    counts: { practice: 3, hidden: 0 },
    generate: (_random, { index }) => ({ args: { xs: Array(index === 1 ? 30000 : 3).fill(index + 1) } }),
    mistakes: { first: (xs) => xs[0] + 1 },
  };`;
  const spec = `${TOY_FILES['exercises/ex01.yaml']}mistakes: { first: Not only the first. }`;
  const huge = toyCourse({ 'solutions/ex01.key.ts': key, 'exercises/ex01.yaml': spec });
  expect((await huge.suiteOf('ex01')).fingerprints[0].answers).toHaveLength(4);
  expect((await huge.gradeSource(...mean('xs[0] + 1'))).diagnosis).toEqual({ id: 'first', authored: true });
  expect((await huge.gradeSource(...mean('n > 99 ? 0 : right'))).visible.failed).toEqual([3]);
});
