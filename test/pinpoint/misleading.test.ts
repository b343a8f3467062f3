// Work on which advice from the answers alone would be false, even with the author's mistakes to choose from.
import { expect, test } from 'vitest';
import { bundled } from '../support/grading.ts';
import { examinerFor, examinerOf, markedLine } from '../support/pinpointing.ts';

const examine = examinerFor(bundled);

const PREDICT = 'export const predict = (xs, m, b) => xs.map((x) => m * x + b);';
const ERRORS = 'export const errors = (xs, ys, m, b) => xs.map((x, i) => ys[i] - (m * x + b));';
const MSE = 'export const mse = (xs, ys, m, b) => xs.reduce((s, x, i) => s + (ys[i] - m * x - b) ** 2, 0) / xs.length;';
const GRADIENT = `export function gradient(xs, ys, m, b) {
  const es = xs.map((x, i) => ys[i] - m * x - b);
  return { dm: -2 * es.reduce((s, e, i) => s + e * xs[i], 0) / xs.length, db: -2 * es.reduce((s, e) => s + e, 0) / xs.length };
}`;
const fit = (guard, slope = 'sxy / sxx;') => `export function fit(xs: number[], ys: number[]) {
  const meanX = xs.reduce((a, b) => a + b) / xs.length;
  const meanY = ys.reduce((a, b) => a + b) / ys.length;
  let sxx = xs.reduce((s, x) => s + (x - meanX) ** 2, 0);
  const sxy = xs.reduce((s, x, i) => s + (x - meanX) * (ys[i] - meanY), 0);
  ${guard}
  const m = ${slope}
  return { m, b: meanY - m * meanX };
}`;
const GUARD = "if (sxx === 0) throw new Error('no line');";
const FIT = fit(GUARD);
const bestLine = (body) => `import { mse } from './ex03';\nexport function bestLine(xs, ys, lines) {\n${body}\n}`;

test.each([
  {
    slip: 'a variable hides an import',
    id: 'ex03',
    source:
      "import { errors } from './ex02';\nexport function mse(xs, ys, m, b) {\n  const errors = errors(xs, ys, m, b); // !\n  return errors.reduce((s, e) => s + e * e, 0) / xs.length;\n}",
    en: 'hides the errors from outside',
    ja: '外側の errors を隠して',
    never: /errors2/,
  },
  {
    slip: 'Markdown fences',
    id: 'ex01',
    source: `\`\`\`ts // !\n${PREDICT}\n\`\`\`\n`,
    en: 'three backticks',
    ja: 'バッククォート',
    never: /write \*/,
  },
  {
    slip: '= in a condition',
    id: 'ex09',
    source: fit("if (sxx = 0) throw new Error('no line'); // !"),
    en: 'assigns a value',
    ja: '代入です',
    never: /has NaN/,
  },
  {
    slip: 'two indented lines and no braces',
    id: 'ex04',
    source: bestLine(
      '  let best = 0, min = Infinity;\n  for (let i = 0; i < lines.length; i++) {\n    const v = mse(xs, ys, lines[i].m, lines[i].b);\n    if (v < min)\n      best = i;\n      min = v; // !\n  }\n  return best;',
    ),
    en: 'outside the if',
    ja: 'if の外',
    never: /update/i,
  },
  {
    slip: 'sort reorders its array',
    id: 'ex04',
    source: bestLine(
      '  const scores = lines.map(({ m, b }) => mse(xs, ys, m, b));\n  const min = scores.sort((a, b) => a - b)[0]; // !\n  return scores.indexOf(min);',
    ),
    en: 'scores.sort reorders',
    ja: '配列そのものを並べ替え',
  },
  {
    slip: 'an array that was never made',
    id: 'ex01',
    source:
      'export function predict(xs, m, b) {\n  let result: number[]; // !\n  for (let i = 0; i < xs.length; i++) result[i] = m * xs[i] + b;\n  return result;\n}',
    en: 'result is used before it has been given a value',
    ja: 'result は、値を入れる前',
    never: /past the end/,
  },
  {
    slip: 'a mean of 0 taken for false',
    id: 'ex09',
    source: fit(GUARD, 'meanX && meanY ? sxy / sxx : undefined; // !'),
    en: 'meanX counts as false when it is 0',
    ja: '0 のときも偽',
    never: /"return"/,
  },
  {
    slip: 'a default import of a named export',
    id: 'ex02',
    source:
      "import predict from './ex01'; // !\nexport const errors = (xs, ys, m, b) => predict(xs, m, b).map((y, i) => ys[i] - y);",
    en: 'import { predict } from',
    ja: '{ } が必要',
  },
  {
    slip: 'a sound helper crashes on what it is given',
    id: 'ex03',
    source:
      "import { errors } from './ex02';\nexport function mse(xs, ys, m, b) {\n  const es = errors(m, b); // !\n  return es.reduce((s, e) => s + e * e, 0) / xs.length;\n}",
    en: 'look at what this call gives it: m is',
    ja: 'この呼び出しで渡すもの',
  },
  {
    slip: 'a property that the record lacks',
    id: 'ex06',
    source:
      "import { gradient } from './ex05';\nexport function step(xs, ys, m, b, rate) {\n  const g = gradient(xs, ys, m, b);\n  return { m: m - rate * g.m, b: b - rate * g.b }; // !\n}",
    en: 'It has: dm, db.',
    ja: 'あるのは dm, db',
  },
  {
    slip: 'state, behind a call for debugging',
    id: 'ex01',
    source:
      'const out: number[] = []; // !\nexport function predict(xs, m, b) {\n  for (const x of xs) out.push(m * x + b);\n  return out;\n}\nconsole.log(predict([1], 2, 3));',
    en: 'keeps its value from one call to the next',
    ja: '前回の呼び出しの値',
  },
])('$slip', async ({ id, source, en, ja, never = /^$/ }) => {
  const verdict = await examine(id, source, {
    'ex01.ts': PREDICT,
    'ex02.ts': ERRORS,
    'ex03.ts': MSE,
    'ex05.ts': GRADIENT,
  });
  expect(verdict.at).toEqual({ file: `${id}.ts`, line: markedLine(source) });
  expect(verdict.en).toMatch(en);
  expect(verdict.ja).toMatch(ja);
  expect(verdict.en).not.toMatch(never);
});

test('an import that is misnamed does not hide the slip in the file itself', async () => {
  const source =
    "import { predict } from './ex01';\nexport function errors(xs, ys, m, b) {\n  return predict(xs, m, b).map((y, i) => y - ys[i]);\n}";
  const { remarks, en } = await examine('ex02', source, { 'ex01.ts': PREDICT.replace('predict', 'predicts') });
  expect(remarks.map(({ id, at }) => [id, at.line])).toEqual([
    ['not-exported', 1],
    ['swapped', 3],
  ]);
  expect(en).toContain('It exports: predicts.');
});

test('an earlier exercise that passes, but changes its argument', async () => {
  const overwriting =
    'export function predict(xs, m, b) {\n  for (let i = 0; i < xs.length; i++) xs[i] = m * xs[i] + b;\n  return xs;\n}';
  const source = `import { predict } from './ex01';\nimport { fit } from './ex09';
export function residualReport(xs, ys) {
  const { m, b } = fit(xs, ys);
  const fitted = predict(xs, m, b);
  const residuals = xs.map((x, i) => ys[i] - (m * x + b));
  return { fitted, residuals, sse: residuals.reduce((s, r) => s + r * r, 0) };
}`;
  const { at, en, ja } = await examine('ex11', source, { 'ex01.ts': overwriting, 'ex09.ts': FIT });
  expect(at).toEqual({ file: 'ex01.ts', line: 2 });
  expect(en).toContain('This line changes xs');
  expect(en).not.toContain('Look at the rest');
  expect(ja).toContain('xs を書き換えて');
});

test("an author's cause gets a line beside it", async () => {
  const { diagnosis, at } = await examine(
    'ex02',
    'export const errors = (xs, ys, m, b) =>\n  xs.map((x, i) => m * x + b - ys[i]);',
  );
  expect([diagnosis.authored, at.line]).toEqual([true, 2]);
});

test('a helper that lacks only its own export is not blamed', async () => {
  const source = "import { twice } from './ex01';\nexport const errors = (xs) => xs.map(twice);";
  expect((await examine('ex02', source, { 'ex01.ts': 'export const twice = (x) => 2 * x;' })).diagnosis?.id).not.toBe(
    'imported-exercise-fails',
  );
});

test('a right but slow answer is told where it was, and that the rest was not run', async () => {
  const slow = examinerOf(
    {
      function: 'f',
      params: { n: 'number' },
      returns: 'number',
      limits: { seconds: 0.3 },
      cases: [3, 1e11, 5].map((n) => ({ args: { n } })),
    },
    'export const f = (n) => 2 * n;',
    { 'solutions/ex01.key.ts': 'export default { hidden: [{ args: { n: 8 } }] };' },
  );
  const { at, en, ja } = await slow(
    'export function f(n) {\n  let s = 0;\n  for (let i = 0; i < n; i++) s += 2;\n  return s;\n}',
  );
  expect(at.line).toBe(3);
  expect(en).toMatch(/never ends, or it is too slow.*the loop that it was still in.*hidden case was not run/);
  expect(ja).toMatch(/遅すぎる.*非公開ケースは実行していません/);
});

const READ = "const n = Number(require('fs').readFileSync(0, 'utf8'));";
const programOf = (inputs, body) =>
  examinerOf({ program: true, cases: inputs.map((n) => ({ stdin: String(n) })) }, `${READ}\n${body}`);

test('text stuck to a right number is called text', async () => {
  const { diagnosis, en } = await programOf([1, 2, 7], 'console.log(n * 2);')(`${READ}\nconsole.log(n * 2 + 'cm');`);
  expect(diagnosis.id).toBe('different-words');
  expect(en).toContain('> 2 |');
});

test('numbers too large for a double are not called right when they differ', async () => {
  const factorial = (more) => `let p = 1n;\nfor (let i = 2n; i <= n; i++) p *= i;\nconsole.log(String(p${more}));`;
  const { en } = await programOf([171, 172, 175], factorial(''))(`${READ}\n${factorial(' + 1n')}`);
  expect(en).not.toContain('The numbers are right');
  expect(en).toContain('> 4 |');
});

test('the case that is shown can be worked by hand, and is no list of one', async () => {
  const wrong = await examine('ex07', 'export const descend = (xs, ys, rate, steps) => ({ m: steps * rate, b: 0 });');
  expect(wrong.visible.failures[0].input.steps).toBeLessThan(20);
  const { visible } = await examine('ex01', 'export const predict = (xs, m, b) => m * xs + b;');
  expect(visible.failures[0].input.xs.length).toBeGreaterThan(1);
});

test('long lists are shown where they differ, and a right answer that is 0 but for rounding as 0', async () => {
  const long = examinerOf(
    { function: 'f', params: { n: 'number' }, returns: 'number[]', cases: [{ args: { n: 60 } }] },
    'export const f = (n) => Array.from({ length: n }, (_, i) => (i === 39 ? 0.3 - 0.1 - 0.2 : i + 0.5));',
  );
  const { en } = await long(
    'export const f = (n) => Array.from({ length: n }, (_, i) => (i === 39 ? 0 : i === 40 ? 777 : i + 0.5));',
  );
  expect(en).toMatch(/expected \[… \+37, 37.5, 38.5, 0, 40.5, .* yours \[… \+37, 37.5, 38.5, 0, 777, /);
});

test.each([
  ['export const predict = (xs, m, b) => { return xs.map(x => m * x + b) ]', 'が来るはずの位置'],
  ['export const predict = (xs, m, b) => "abc;', '引用符'],
  ['export const predict = (xs, m, b) => { const [a] = m; };', '配列ではない'],
  ['export const predict = (xs, m, b) => new Array(-1);', '配列の長さ'],
])('in Japanese, an error is explained in Japanese: %s', async (source, said) => {
  expect((await examine('ex01', source)).ja).toContain(said);
});

test('an import that fails is not blamed where one edit to the file itself passes', async () => {
  const source =
    "import { predict } from './ex01';\nvoid predict;\nexport const errors = (xs, ys, m, b) => xs.map((x, i) => ys[i] - (m * x - b));";
  const { before, diagnosis, at } = await examine('ex02', source, { 'ex01.ts': 'export const predict = (xs) => xs;' });
  expect([before.diagnosis.id, diagnosis, at.line]).toEqual(['imported-exercise-fails', undefined, 3]);
});
