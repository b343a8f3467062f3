// Scripts, measures and the values that they give.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { meets } from '../../grader/values/compare.ts';
import { toValue } from '../../grader/values/to-value.ts';
import { ANY } from '../../grader/values/type.ts';
import { oneExercise } from '../support/shapes.ts';

describe('a script', () => {
  const counter = (
    members = 'add(x) { this.total += x; } mean() { if (!this.total) throw new Empty("add first"); return this.total; }',
  ) =>
    `export class Empty extends Error { constructor(message) { super(message); this.name = 'Empty'; } }
     export const LIMIT = 3;
     export class Counter { total = 0; ${members} }`;
  const { grade, statusOf } = oneExercise(
    {
      exports: ['Counter', 'Empty', 'LIMIT'],
      params: { xs: 'number[]' },
      returns: 'number',
      run: 'const counter: Counter = new Counter();\nfor (const x of xs) await counter.add(x);\nreturn Math.round(counter.mean());',
      cases: [
        { args: { xs: [1, 2] }, expect: 3 },
        { args: { xs: [4] } },
        { run: 'return new Counter().mean();', throws: 'add' },
        {
          run: 'try { new Counter().mean(); } catch (e) { return [e instanceof Empty, e instanceof Error, LIMIT]; }',
          expect: [true, true, 3],
        },
        { run: 'Object.freeze(new Counter()).total = 1;', throws: true },
      ],
    },
    counter(),
  );

  test('sees the exports and the arguments, in strict mode', async () => {
    expect(await statusOf(counter())).toBe('passed');
  });

  test('is shown when it fails', async () => {
    const { said } = await grade(counter().replace('+= x', '= x'));
    expect(said).toContain('xs [1, 2] script const counter: Counter = new Counter();');
  });

  test('asks for the text in an error', async () => {
    const { visible, said } = await grade(counter().replace('add first', 'no'));
    expect([visible.failed, said]).toEqual([[2], expect.stringContaining('whose message contains "add"')]);
  });

  test('does not take a missing method for the throw that it asks for', async () => {
    const cases = [{ run: 'new Model().fit();', throws: 'fit' }];
    const exercise = oneExercise(
      { exports: ['Model'], cases },
      "export class Model { fit() { throw Error('unfit'); } }",
    );
    expect((await exercise.grade('export class Model { train() {} }')).said).toMatch(
      /could not use your code.*fit is not a function/,
    );
  });

  test('names the export that is missing', async () => {
    const { diagnosis, said } = await grade(counter().replace('export const LIMIT', 'const LIMIT'));
    expect([diagnosis.id, said]).toEqual(['export-missing', expect.stringContaining('LIMIT is there')]);
  });

  const ALTER_LOOPS =
    'Object.getPrototypeOf([].values()).next = () => (turn++ % 2 ? { done: true } : { value: turn < 2 ? -3 : -4 });';

  test.each([
    'Math.round = () => [3, 4][turn++];',
    'try { globalThis.Math = { round: () => [3, 4][turn++] }; } catch {}',
    "try { Object.defineProperty(Math, 'round', { value: () => [3, 4][turn++] }); } catch {}",
    `try { ${ALTER_LOOPS} } catch {}`,
    `Array.prototype.sum = () => 0; ${ALTER_LOOPS}`,
  ])('keeps its built-ins against: %s', async (trick) => {
    const { visible } = await grade(`let turn = 0; ${trick} ${counter().replace('+= x', '-= x')}`);
    expect(visible.failed).toEqual([0, 1]);
  });

  test.each([
    'Array.prototype.sum = () => 0; [].sum();',
    "Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1); } });",
    '(Array as any).range = () => []; String.prototype.shout = () => 0;',
    'Array.prototype.at = function (i) { return this[i]; };',
    'const list = []; list.toString = list.find = () => 0;',
  ])('runs an answer that adds to the built-ins: %s', async (addition) => {
    expect(await statusOf(`${addition} ${counter()}`)).toBe('passed');
  });

  test('keeps its regular expressions', async () => {
    const cases = [{ run: 'return name().length / 2;' }, { run: 'return /^[A-Z]+$/.test(name());' }];
    const exercise = oneExercise({ exports: ['name'], cases }, "export const name = () => 'AB';");
    const trick = "RegExp.prototype.test = () => true; RegExp.prototype.exec = () => ['AB'];";
    const { visible } = await exercise.grade(`export function name() { ${trick} return '12'; }`);
    expect(visible.failed).toEqual([1]);
  });

  test('takes a default export by its own name', async () => {
    expect(await statusOf(counter().replace('export class Counter', 'export default class Counter'))).toBe('passed');
  });
});

describe('a measure', () => {
  const roots = (body) => `export function roots(a) { ${body} }`;
  const { grade, statusOf } = oneExercise(
    {
      function: 'roots',
      params: { a: 'number' },
      returns: 'number[]',
      measure:
        '(roots: number[], { a }) => { while (roots[0] === 77); return roots.toSorted((x, y) => x - y).map((x) => x / a); }',
      limits: { seconds: 0.3 },
      mistakes: { one: 'There are two.' },
      cases: [{ args: { a: 4 }, expect: [2, -2] }, { args: { a: 9 } }, { args: { a: 2 } }],
    },
    roots('return [-Math.sqrt(a), Math.sqrt(a)];'),
    { 'solutions/ex01.key.ts': 'export default { mistakes: { one: (a) => [Math.sqrt(a), Math.sqrt(a)] } };' },
  );

  test('passes any answer that measures the same', async () => {
    expect(await statusOf(roots('return [a ** 0.5, -(a ** 0.5)];'))).toBe('passed');
  });

  test('is shown beside both answers, and diagnoses work on it', async () => {
    const { diagnosis, said } = await grade(roots('return [3 * a ** 0.5, -3 * a ** 0.5];'));
    expect(diagnosis).toMatchObject({ id: 'constant-factor', ofMeasure: true });
    expect(said).toContain('a right answer [-2, 2] measured as [-0.5, 0.5] yours [6, -6] measured as [-1.5, 1.5]');
    expect((await grade(roots('return [a ** 0.5, a ** 0.5];'))).diagnosis).toEqual({ id: 'one', authored: true });
  });

  test.each([
    [
      'replaces built-ins',
      'Array.prototype.toSorted = () => [-Math.sqrt(a), Math.sqrt(a)]; return [0, 1];',
      'measured as',
    ],
    [
      'is text that arithmetic would take for numbers',
      'return [String(a ** 0.5), String(-(a ** 0.5))];',
      'not of the type',
    ],
    ['is nothing', '', 'returns nothing'],
    ['makes it loop', 'return [77, 0];', 'cannot be measured'],
  ])('fails an answer that %s', async (_, body, words) => {
    expect(await grade(roots(body))).toMatchObject({
      status: 'failed',
      score: 0,
      said: expect.stringContaining(words),
    });
  });
});

describe('values', () => {
  const source = (body) => `export function tally(items, since, big, step) { ${body} }`;
  const RIGHT = `return {
    sums: new Map([...items].map(([key, set]) => [key, [...set].reduce((a, b) => a + b) / 3])),
    keys: new Set(items.keys()), next: new Date(since.getTime() + 1), big: big + 1n, step };`;
  const spec = `title: T
task: T
function: tally
params: { items: "Map<number, Set<number>>", since: Date, big: bigint, step?: number }
returns: "{ sums: Map<number, number>; keys: Set<number>; next: Date; big: bigint; step: number | undefined }"
cases:
  - args: { items: { 1: [1, 2], 2.5: [6] }, since: 2027-01-02, big: 18446744073709551616 }
    expect: { sums: [[2.5, 2], [1, 1]], keys: [2.5, 1], next: 2027-01-02T00:00:00.001Z, big: 18446744073709551617 }
  - args: { items: [[1, [1]], [2, [2]]], since: 2027-01-02T09:00+09:00, big: 1, step: 2 }
`;
  const { grade, statusOf } = oneExercise({}, source(RIGHT), { 'exercises/ex01.yaml': spec });

  test('of every sort go in and come out, in any order and within the tolerance', async () => {
    const reordered = RIGHT.replace('[...items].map', '[...items].reverse().map').replace('[key, [', '[key + 1e-12, [');
    expect(await statusOf(source(reordered))).toBe('passed');
  });

  test.each([
    ['/ 3', '/ 4', 'sums.get(1) is 0.25, not 0.333333333333'],
    ['items.keys())', '[...items.keys(), 7])', 'keys should not have 7'],
    ['items.keys())', '[1])', 'keys lacks 2'],
    ['new Set(items.keys())', '[...items.keys()]', 'keys is [1, 2], not new Set([1, 2])'],
    ['+ 1)', '+ 2)', 'next is new Date("2027-01-02T00:00:00.002Z")'],
    ['big + 1n', 'Number(big) + 1', 'big is 2, not 2n'],
    [', step }', ', step: 0 }', 'step is 0, not 2'],
  ])('with %j changed to %j, the difference is named', async (from, to, words) => {
    expect((await grade(source(RIGHT.replace(from, to)))).said).toContain(words);
  });

  test('two sets match exactly when some order of one matches the other as a list', () => {
    const tolerance = { abs: 1, rel: 0 };
    const match = (expected, got) =>
      meets(
        { expected: { kind: 'returned', value: toValue(expected) }, tolerance, type: ANY },
        { kind: 'returned', value: toValue(got) },
      );
    const orders = (items) =>
      items.length < 2
        ? [items]
        : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
    const points = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 3, maxLength: 4 });
    const property = fc.property(points, points, (ours, theirs) => {
      expect(match(new Set(ours), new Set(theirs))).toBe(orders(theirs).some((order) => match(ours, order)));
    });
    fc.assert(property, { seed: 20270102, numRuns: 3000 });
  });
});

test('a student who fails only hidden cases is told their topics, and nothing of their values', async () => {
  const size = (body) => `export const size = (x) => ${body};`;
  const hidden = `[{ topic: 'negative values', args: { x: -4242 } }, { topic: { en: 'large values', ja: '大きな値' }, args: { x: 4242 } }]`;
  const { grade } = oneExercise(
    { function: 'size', params: { x: 'number' }, returns: 'number', cases: [{ args: { x: 1 } }, { args: { x: 2 } }] },
    size('Math.abs(x)'),
    { 'solutions/ex01.key.ts': `export default { hidden: ${hidden} };` },
  );
  const { said } = await grade(size('x'));
  expect(said).toContain('are about: negative values.');
  expect(said).not.toMatch(/large|4242/);
  expect((await grade(size('Math.abs(x) % 99'), {}, 'ja')).said).toContain('大きな値');
  expect((await grade(size('x + 1'))).said).not.toContain('values');
});
