// Each sort of slip gets its remark, on its line, in a course with no authored mistakes.
import { describe, expect, test } from 'vitest';
import { examinerOf, markedLine } from '../support/pinpointing.ts';

const LISTS = [[3, 1, 4], [10, 9, 2, 7], [5], [-2, -8, -3], [2.5, 6, 1.5, 8, 12], [7, 7, 1], [0, 4], [20, 3, 100, 6]];
const exerciseOf = (body, returns = 'number') =>
  examinerOf(
    { function: 'f', params: { xs: 'number[]' }, returns, cases: LISTS.map((xs) => ({ args: { xs } })) },
    f(body),
  );
const f = (body) => `export function f(xs: number[]) {\n${body}\n}`;
const loop = (step, start = 'let s = 0;', end = 'return s;') =>
  `${start}\nfor (let i = 0; i < xs.length; i++) {\n${step}\n}\n${end}`;

const squares = exerciseOf('return xs.reduce((s, x) => s + x * x, 0);');
const mean = exerciseOf('return xs.reduce((s, x) => s + x, 0) / xs.length;');
const largest = exerciseOf('return Math.max(...xs);');
const doubled = exerciseOf('return xs.map((x) => 2 * x);', 'number[]');
const small = exerciseOf('return xs.filter((x) => x === 1 || x === 3 || x === 2).length;');
const sorted = exerciseOf('return xs.toSorted((a, b) => a - b);', 'number[]');
const halves = exerciseOf('return xs.map((x) => Math.floor(x / 2));', 'number[]');
const shifted = exerciseOf('return xs.map((x) => x - xs[0]);', 'number[]');

test.each([
  ['loop-end', squares, 'let s = 0;\nfor (let i = 0; i <= xs.length; i++) { // !\ns += xs[i] ** 2;\n}\nreturn s;'],
  ['loop-start', squares, 'let s = 0;\nfor (let i = 1; i < xs.length; i++) { // !\ns += xs[i] ** 2;\n}\nreturn s;'],
  ['loop-step', squares, 'let s = 0, i = 0;\nwhile (i < xs.length) { // !\ns += xs[i] ** 2;\n}\nreturn s;'],
  ['start-value', largest, loop('if (xs[i] > s) s = xs[i];', 'let s = 0; // !')],
  ['start-value', squares, loop('s += xs[i] ** 2;', 'let s; // !')],
  ['update', squares, loop('s = xs[i] ** 2; // !')],
  ['operator', squares, loop('s += xs[i] * 2; // !')],
  ['index', squares, loop('s += xs[i] * xs[0]; // !')],
  ['condition', largest, loop('if (xs[i] < s) // !\ns = xs[i];', 'let s = xs[0];')],
  ['missing-part', mean, loop('s += xs[i];', undefined, 'return s; // !')],
  ['missing-part', squares, 'const squares = xs.map((x) => x * x);\nreturn squares.reduce((total, x) => x, 0); // !'],
  ['belongs-outside', mean, loop('s += xs[i];\ns /= xs.length; // !')],
  ['missing-return', squares, loop('s += xs[i] ** 2;', undefined, 'console.log(s); // !')],
  ['other-function', largest, 'const copy = [...xs];\nreturn Math.min(...copy); // !'],
  ['caret-power', squares, loop('s += xs[i] ^ 2; // !')],
  ['sign-after-equals', squares, loop('s =+ xs[i] * xs[i]; // !')],
  ['compares-only', largest, loop('if (xs[i] > s) {\ns == xs[i]; // !\n}', 'let s = xs[0];')],
  ['return-line-break', squares, loop('s += xs[i] ** 2;', undefined, 'return // !\n  s;')],
  ['bare-alternative', small, loop('if (xs[i] === 1 || 3 || 2) s++; // !')],
  ['in-list', small, loop('if (xs[i] in [1, 2, 3]) s++; // !')],
  ['chained-comparison', small, loop('if (1 <= xs[i] <= 3 && Number.isInteger(xs[i])) s++; // !')],
  ['for-in', mean, 'let s = 0;\nfor (const x in xs) // !\ns += x;\nreturn s / xs.length;'],
  ['empty-body', largest, loop('if (xs[i] > s); // !\n{ s = xs[i]; }', 'let s = xs[0];')],
  [
    'zero-is-false',
    largest,
    'let top;\nfor (const x of xs.map((x) => x - 7)) {\nif (!top || x > top) top = x; // !\n}\nreturn top + 7;',
  ],
  [
    'used-again',
    mean,
    'let s = 0;\nfor (const x of xs) { s += 1; }\nconst n = s;\nfor (const x of xs) { // !\ns += x;\n}\nreturn s / n;',
  ],
  ['list-as-argument', largest, 'return Math.max(xs); // !'],
  ['sorts-as-text', sorted, 'const copy = [...xs];\ncopy.sort(); // !\nreturn copy;'],
  ['callback-returns-nothing', doubled, 'return xs.map((x) => {\n2 * x; // !\n});'],
  [
    'compared-with-nan',
    squares,
    loop(
      's += xs[i] ** 2;\nif (s !== NaN) continue;\ns = 0;',
      undefined,
      'const r = Math.sqrt(-1);\nreturn r === NaN ? s : 0; // !',
    ),
  ],
  ['python', doubled, loop('s.append(2 * xs[i]); // !', 'const s = [];')],
  ['python', squares, 'let s = 0;\nfor x in xs: // !\n  s += x * x\nreturn s;'],
  ['missing-times', doubled, 'const m = 2;\nreturn xs.map((x) => m·x); // !'],
  ['missing-times', doubled, 'return xs.map((x) => 2x); // !'],
  ['never-closed', squares, '  let s = 0;\n  for (const x of xs) { // !\n    s += x * x;\n  return s;'],
  ['never-closed', squares, '  const s = xs.reduce((t, x) => t + (x * x, 0) // !\n  return s;'],
  ['no-such-property', mean, loop('s += xs[i];', undefined, 'const n = xs.lenght; // !\nreturn (s + 1) / n + 7;')],
  ['not-numbers', doubled, 'const twice = xs * 2; // !\nreturn [twice];'],
  ['type-error', squares, loop('s += Math.hypot(xs[i], 3);\ns = s + 1;\n\ns = Math.sin(s, 2); // !')],
  ['no-such-property', squares, loop('s += Math.hypot(xs[i], 3);\nconst n = xs.count; // !\nif (n > 0) s = 0;')],
  ['only-line', squares, 'const first = xs[0];\nreturn Math.sin(first) * xs.length; // !'],
  ['never-changed', squares, 'let s = 0;\nfor (const x of xs) {}\nreturn s; // !'],
])('%s', async (id, examine, body) => {
  const source = f(body);
  const { at, remarks, en, ja } = await examine(source);
  expect({ id: remarks?.[0].id, line: at?.line }).toEqual({ id, line: markedLine(source) });
  for (const said of [en, ja]) expect(said).toContain(`> ${at.line} |`);
  expect(ja).toMatch(/[ぁ-ん]。.* ex01.ts:\d/);
});

test('// is a comment, and no division', async () => {
  const { remarks } = await halves(
    f('const out = [];\nfor (const x of xs) {\nconst half = x // 2\nout.push(half);\n}\nreturn out;'),
  );
  expect(remarks).toEqual([{ id: 'comment-division', name: '//', at: { file: 'ex01.ts', line: 4 } }]);
});

test('a list that is changed while it is being read', async () => {
  const source = f('for (let i = 0; i < xs.length; i++) {\nxs[i] -= xs[0]; // !\n}\nreturn xs;');
  const { en } = await shifted(source);
  expect(en).toContain(`> ${markedLine(source)} |`);
});

test('a bad value is followed to where it began, with its operands', async () => {
  const { en, ja } = await squares(
    f('let s = 0;\nfor (let i = 0; i <= xs.length; i++) {\ns += xs[i] ** 2;\n}\nreturn s;'),
  );
  expect(en).toContain('xs[i] is undefined: it asks for index 2, and xs has 2 items');
  expect(ja).toContain('xs[i] は undefined です');
  expect(en).not.toContain('That comes from');
});

test('two slips at once get a line each', async () => {
  const { remarks, en } = await mean(f('let s = 1;\nfor (const x of xs) s += x;\nreturn s * xs.length;'));
  expect(remarks.map(({ at }) => at.line).sort()).toEqual([2, 4]);
  expect(en).toContain('It is not the only slip.');
});

test('the mended code is in no verdict', async () => {
  const { mend, en, ja, before, ...verdict } = await squares(f(loop('s += xs[i] * 2;')));
  expect(mend.after).toEqual(['s += xs[i] ** 2;']);
  expect(JSON.stringify([verdict, en, ja])).not.toContain('**');
});

describe('when nothing is certain', () => {
  const WRONG_METHOD = f(
    'let s = 0;\nlet last = 1;\nfor (const x of xs) {\ns += Math.sin(x) * last + Math.tan(x) * Math.tan(s + x);\nlast = Math.cos(x + s);\n}\nreturn s;',
  );

  test('there is no line, but a trace of the case that is shown', async () => {
    const { at, trace, en, ja } = await squares(WRONG_METHOD);
    expect(at).toBeUndefined();
    expect(trace.loops[0].names).toEqual(['x', 's', 'last']);
    expect(en).toMatch(/xs \[0, 4\] .* line 4 turn x s last before 0 1 1 0 0 1 2 4 0.583748 -0.128\d+ /);
    expect(ja).toContain('4 行目のループ');
  });

  test('what the failing cases have in common is told', async () => {
    const { en } = await largest(
      f(
        'const [a, b = a, c = a] = xs;\nconst ab = a > b ? a : b;\nconst top = ab > c ? ab : c;\nreturn xs.length > 3 ? Math.sin(top) + Math.cos(a) : top;',
      ),
    );
    expect(en).toMatch(/fails only when the items in xs number more than 3/);
  });

  test('the result is the same on every run, and no score changes', async () => {
    const [first, second] = await Promise.all([squares(WRONG_METHOD), squares(WRONG_METHOD)]);
    expect(second).toEqual(first);
    expect([first.status, first.score]).toEqual([first.before.status, first.before.score]);
  });
});

test('a right answer gets nothing, whatever the type checker would say', async () => {
  const { status, at, remarks, trace } = await squares(
    f('let s: string = 0;\nfor (const i in xs) s += xs[i] * xs[i];\nreturn s;'),
  );
  expect([status, at, remarks, trace]).toEqual(['passed', undefined, undefined, undefined]);
});

test('hidden cases have no say', async () => {
  const examine = examinerOf(
    { function: 'f', params: { x: 'number' }, returns: 'number', cases: [1, 2, 3].map((x) => ({ args: { x } })) },
    'export const f = (x) => Math.abs(x);',
    { 'solutions/ex01.key.ts': 'export default { hidden: [{ args: { x: -918273 } }] };' },
  );
  const { status, at, remarks, trace } = await examine('export const f = (x) => x;');
  expect([status, at, remarks, trace]).toEqual(['failed', undefined, undefined, undefined]);
});

describe('a program', () => {
  const READ = "const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(' ')";
  const sum = examinerOf(
    { program: true, cases: ['1 2', '10 5', '7 30', '4 4'].map((stdin) => ({ stdin })) },
    `${READ}.map(Number);\nconsole.log('sum', a + b);`,
  );

  test.each([
    ['needs-number', `${READ}; // !\nconsole.log('sum', a + b);`],
    ['extra-line', `${READ}.map(Number);\nconsole.log(a); // !\nconsole.log('sum', a + b);`],
    ['prints-it', `${READ}.map(Number);\nconst s = a + b;\nconsole.log(\`The total is \${s}\`); // !`],
    ['never-called', `function main() { // !\n${READ}.map(Number);\nconsole.log('sum', a + b);\n}`],
    ['input-unread', "const a = 1, b = 2; // !\nconsole.log('sum', a + b);"],
    [
      'sign',
      "import { createInterface } from 'node:readline';\ncreateInterface({ input: process.stdin }).on('line', (line) => {\nconst [a, b] = line.split(' ').map(Number);\nconsole.log('sum', a - b); // !\nprocess.exit(0);\n});",
    ],
  ])('%s', async (id, source) => {
    const { at, remarks } = await sum(source);
    expect({ id: remarks?.[0].id, line: at?.line }).toEqual({ id, line: markedLine(source) });
  });
});

test.each([
  [
    'a class with private fields',
    'class Sum {\n#total = 0;\nstatic of(xs) { const s = new Sum(); for (const x of xs) s.add(x); return s.#total; }\nadd(x) {\nthis.#total += x * 2; // !\n}\n}\nexport const f = (xs) => Sum.of(xs);',
  ],
  [
    'CommonJS with CRLF',
    'exports.f = function (xs) {\r\nvar s = 0\r\nfor (var i = 0; i < xs.length; i++)\r\ns += xs[i] * 2 // !\nreturn s\r\n}',
  ],
  [
    'a generator, a label and an enum',
    'enum Start { Zero }\nfunction* each(xs) { yield* xs; }\nexport function f(xs) {\nlet s = Start.Zero;\nouter: for (const x of each(xs)) {\nif (!x) continue outer;\ns += x * 2; // !\n}\nreturn s;\n}',
  ],
  [
    'async code, patterns and optional chains',
    '#!/usr/bin/env node\nconst { zero = 0, ...rest } = await Promise.resolve({});\nexport async function f(xs: readonly number[], { by } = { by: 1 }) {\nconst ys = xs?.map((x) => ({ x }))!;\nreturn ys.reduce((s, { x }) => s + by * x * 2, zero) satisfies number; // !\n}',
  ],
  [
    'switch, try and do',
    'export function f(xs) {\nlet s = 0, i = 0;\ndo try { switch (typeof xs[i]) { case "number":\ns += xs[i] * 2; // !\n} } finally { i++ } while (i < xs.length)\nreturn new Number(s).valueOf();\n}',
  ],
])('the line is found in %s', async (_name, source) => {
  const { at, remarks } = await squares(source);
  expect([remarks?.[0].id, at?.line]).toEqual(['operator', markedLine(source)]);
});

test('an argument that was left out, and is compared', async () => {
  const grow = examinerOf(
    {
      function: 'f',
      params: { x: 'number', 'n?': 'number' },
      returns: 'number',
      cases: [1.5, 2, 7].map((x) => ({ args: { x } })),
    },
    'export const f = (x, n = 13) => x * 2 ** n;',
  );
  const { remarks } = await grow('export function f(x, n) {\nfor (let i = 0; i < n; i++)\nx *= 2;\nreturn x;\n}');
  expect(remarks).toEqual([{ id: 'compared-with-nothing', name: 'n', at: { file: 'ex01.ts', line: 2 } }]);
});

test('for … in is let be where it only gives indexes', async () => {
  const { remarks = [] } = await squares(
    f('let s = 0;\nfor (const i in xs) s += Math.sin(xs[i]) + Math.exp(s / 99);\nreturn s;'),
  );
  expect(remarks.map(({ id }) => id)).not.toContain('for-in');
});
