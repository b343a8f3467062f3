// Functions as arguments, and rules of method.
import { describe, expect, test } from 'vitest';
import { oneExercise } from '../support/shapes.ts';

const twice = (body) => `export function twice(f, x) {\n${body}\n}`;

describe('a function as an argument', () => {
  const { grade, statusOf } = oneExercise(
    {
      function: 'twice',
      params: { f: '(x: number) => number', x: 'number' },
      returns: 'number',
      maxCalls: { f: 3 },
      forbid: ['Math.sqrt'],
      cases: [
        { args: { f: '(x: number): number => Math.sqrt(x)', x: 16 }, expect: 2 },
        { args: { f: 'Math.cos', x: 1 }, maxCalls: { f: 2 } },
      ],
    },
    twice('return f(f(x));'),
  );

  test('is shown as its source', async () => {
    expect((await grade(twice('return f(x);'))).said).toContain('f Math.cos x 1 expected');
  });

  test.each([
    ['what is forbidden to the student', 'return f(f(x));', 'passed'],
    ['built-ins that were replaced', 'Math.cos = Math.sqrt = () => 7; return f(f(x));', 'passed'],
    ['a copy made from its text', 'const g = eval(String(f)); g(0); return g(g(x));', 'failed'],
  ])('is unaffected by %s', async (_, body, status) => {
    expect(await statusOf(twice(body))).toBe(status);
  });

  test("may be called as often as its case's budget allows, and the line of the next call is shown", async () => {
    const { visible, said, score } = await grade(twice('f(0);\nreturn f(f(x));'));
    expect([visible.failed, score]).toEqual([[1], 5]);
    expect(said).toMatch(/f may be called 2 times at most.*> 3 \| return f\(f\(x\)\)/);
  });

  test.each([
    ['catching the refusal', ''],
    [
      'a getter on every object',
      "Object.defineProperty(Object.prototype, '$odd', { get() { delete this.f?.budget; } });",
    ],
    [
      "rewriting the process's messages",
      `const { from } = Buffer;
       Buffer.from = (text) => from(text.replace(/"kind":"broke".*/, '"kind":"returned","value":2}}'));`,
    ],
  ])('a spent budget is not undone by %s', async (_, before) => {
    const source = before + twice('const y = f(f(x)); for (let i = 0; i < 9; i++) try { f(0); } catch {} return y;');
    expect(await grade(source)).toMatchObject({ status: 'failed', visible: { passed: 0 } });
  });

  test('takes and gives lists, functions and errors of the realm of whoever has them', async () => {
    const source = `export function use(f) {
      const [list, errors] = [f([1, 2], (x) => 3 * x), []];
      try { f([], 0); } catch (error) { errors.push(error instanceof Error, error.message); }
      return [list instanceof Array, ...list, ...errors];
    }`;
    const f = "(xs, g) => { if (!g) throw new Error('no g'); return xs.map((x) => g(x)); }";
    const cases = [{ args: { f }, expect: [true, 3, 6, true, 'no g'] }];
    const exercise = oneExercise({ function: 'use', params: { f: 'Function' }, returns: 'unknown[]', cases }, source);
    expect(await exercise.statusOf(source)).toBe('passed');
  });
});

describe('forbid and unchanged', () => {
  const sorted = (body) => `export function sorted(xs) {\n${body}\n}`;
  const BY_HAND = 'const out = []; for (const x of xs) out.splice(out.filter((y) => y < x).length, 0, x); return out;';
  const { grade, statusOf } = oneExercise(
    {
      function: 'sorted',
      params: { xs: 'number[]' },
      returns: 'number[]',
      forbid: ['Array.prototype.sort', 'Math.sqrt', 'Set', 'parseFloat'],
      unchanged: ['xs'],
      provide: ['lib/helpers.ts'],
      cases: [{ args: { xs: [3, 1, 2] } }, { args: { xs: [5, 4] } }],
    },
    sorted(BY_HAND),
    {
      'exercises/lib/helpers.ts': 'export const size = (x) => Math.sqrt(x * x);\nexport const apply = (f, x) => f(x);',
    },
  );
  const helpers = "import { size, apply } from './lib/helpers';";

  test.each([
    ['a call', 'return [...xs].sort();', 'Array.prototype.sort'],
    ['an alias', "const s = []['so' + 'rt']; return Reflect.apply(s, [...xs], []);", 'Array.prototype.sort'],
    ['a callback', `xs.map(Math.sqrt); ${BY_HAND}`, 'Math.sqrt'],
    ['a caught call', `try { Math.sqrt(4); } catch {} ${BY_HAND}`, 'Math.sqrt'],
    ['a promise', `return Promise.resolve(4).then(Math.sqrt).then(() => { ${BY_HAND} });`, 'Math.sqrt'],
    ['evaluated text', `new Function('return Math.sqrt(4)')(); ${BY_HAND}`, 'Math.sqrt'],
    ["a list of Node's", 'return process.argv.sort.call([...xs]);', 'Array.prototype.sort'],
    ['provided code', `apply(Math.sqrt, 4); ${BY_HAND}`, 'Math.sqrt'],
    ['a constructor', `new Set(xs); ${BY_HAND}`, 'Set'],
    ['its other name', `Number.parseFloat('1'); ${BY_HAND}`, 'parseFloat'],
  ])('a forbidden function fails the case through %s', async (_, body, name) => {
    const { status, score, said } = await grade(helpers + sorted(body));
    expect([status, score, said]).toEqual(['failed', 0, expect.stringContaining(`solved without ${name}`)]);
  });

  test.each([
    ['a mention', `// Math.sqrt(x)\nconst unused = [Math.sqrt, 'xs.sort()']; ${BY_HAND}`],
    ['a method of the same name', `({ sort() {} }).sort(); ${BY_HAND}`],
    ["provided code's own use", `size(2); ${BY_HAND}`],
    [
      'a polyfill, and keys that built-ins have',
      `Math.abs = (x) => x; ({}).constructor = 1; new Error().name = 'A'; ${BY_HAND}`,
    ],
    ['a change that is put back', `xs.push(0); xs.pop(); ${BY_HAND}`],
  ])('%s does not', async (_, body) => {
    expect(await statusOf(`${helpers}console.log(Math.sqrt(2));${sorted(body)}`)).toBe('passed');
  });

  test.each([
    ['plainly', ''],
    [
      'with replaced built-ins',
      "JSON.stringify = () => ''; process.argv.constructor.prototype.find = () => undefined;",
    ],
  ])('an argument that is changed %s is shown as it became', async (_, before) => {
    const source = before + sorted(`const result = (() => { ${BY_HAND} })(); xs.reverse(); return result;`);
    expect((await grade(source)).said).toContain('xs must stay as it was, but the code changed it to [4, 5]');
    expect((await grade(source, {}, 'ja')).said).toContain('xs を書き換えてはいけません');
  });

  test('a program is held to them too', async () => {
    const program = (root) => `console.log(${root}(Number(require('fs').readFileSync(0, 'utf8'))));`;
    const cases = [{ stdin: '4' }, { stdin: '9' }];
    const exercise = oneExercise({ program: true, forbid: ['Math.sqrt'], cases }, program('Math.sqrt'));
    expect(await exercise.statusOf(program('((x) => x ** 0.5)'))).toBe('passed');
    expect(await exercise.statusOf(program('Math.sqrt'))).toBe('failed');
  });
});
