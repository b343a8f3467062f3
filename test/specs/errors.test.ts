import { expect, test } from 'vitest';
import { openCourse, resolveId } from '../../grader/course/course.ts';
import { fullSuites } from '../../grader/suite/build.ts';
import { hanamaru } from '../support/cli.ts';
import { SAVED_AS } from '../support/encodings.ts';
import { tempFolder } from '../support/files.ts';

const SPEC = `title: 表とソ
task: Add n to each.
function: shift
params: { y: "number[]", n: number }
returns: number[]
cases:
  - args: { n: 1, y: [1, 2] }
    expect: [2, 3]
`;
const SOLVER = 'export const shift = (y, n) => y.map((each) => each + n);';

async function suiteOf(spec, files = {}) {
  const course = openCourse(tempFolder({ 'exercises/ex01.yaml': spec, 'solutions/ex01.ts': SOLVER, ...files }));
  return (await fullSuites(course, ['ex01']))[0];
}

async function errorOf(spec, files) {
  const error = await suiteOf(spec, files).then(
    () => expect.unreachable(),
    (thrown) => thrown,
  );
  expect(error.text?.ja, error.stack).toMatch(/[ぁ-ん]/);
  return error.text.en;
}

test('one spec and one solver are a whole course; y and n stay text, and arguments follow params', async () => {
  const { visible, hidden, exercise } = await suiteOf(SPEC);
  expect(visible).toMatchObject([
    { input: { y: [1, 2], n: 1 }, tolerance: { abs: 1e-9, rel: 1e-9 }, expected: { value: [2, 3] } },
  ]);
  expect([hidden, exercise.points]).toEqual([[], 10]);
});

test.each(Object.entries(SAVED_AS))('a spec saved as %s is the same spec', async (_name, save) => {
  expect(JSON.stringify(await suiteOf(save(SPEC)))).toBe(JSON.stringify(await suiteOf(SPEC)));
});

test.each([
  ['old Mac line endings', SPEC.replaceAll('\n', '\r')],
  ['no-break spaces', SPEC.replaceAll(': ', ':\u00A0').replaceAll('  ', '\u00A0\u00A0')],
  ['a full-width space after a key', SPEC.replace('title: ', 'title:\u3000')],
])('a spec with %s is the same spec', async (_name, spec) => {
  expect(JSON.stringify(await suiteOf(spec))).toBe(JSON.stringify(await suiteOf(SPEC)));
});

test("a case's tolerance overrides the spec's, which overrides the course's", async () => {
  const spec = `${SPEC}  - { args: { n: 1, y: [] }, tolerance: { abs: 3 } }\ntolerance: { rel: 2 }`;
  const { visible } = await suiteOf(spec, { 'exercises/course.yaml': 'tolerance: { abs: 1, rel: 1 }' });
  expect(visible.map(({ tolerance }) => tolerance)).toEqual([
    { abs: 1, rel: 2 },
    { abs: 3, rel: 2 },
  ]);
});

test.each([
  'readonly number[]',
  'ReadonlyArray<number>',
  'Float64Array',
  '[first: number, second: number]',
  '[number, ...number[]]',
  '(1 | 2 | -3)[] | undefined',
  'Vector',
  'T[]',
  'unknown',
])('a list fits the type %s', async (type) => {
  expect((await suiteOf(SPEC.replace('number[]", n', `${type}", n`))).visible).toHaveLength(1);
});

const BOMB = [...'abcdefgh']
  .map((name, level, names) => `${name}: &${name} [${Array(9).fill(level ? `*${names[level - 1]}` : 0)}]`)
  .join('\n');

test.each([
  [`${SPEC}tolerance: {rel:1e-6}`, 9, 'write "rel: 1e-6"'],
  [`${SPEC}tolerence: { rel: 1e-6 }`, 9, 'Did you mean "tolerance"?'],
  [`${SPEC}    throws: 0`, 9, 'Write true or false'],
  [`${SPEC}    throws: true`, 8, 'Remove "expect" or "throws"'],
  [`${SPEC}tolerance:`, 9, 'This is blank'],
  [`${SPEC}tolerance: { abs: 10^-6 }`, 9, 'such as 1000, -1 or 1e-6'],
  [`${SPEC}tolerance:\n  abs: -1`, 10, 'at least 0'],
  [`${SPEC}points: .inf`, 9, 'Expected number'],
  [`${SPEC}title: again`, 9, 'must be unique'],
  [`${SPEC}program: true`, 3, 'A program has no "function"'],
  [`${SPEC}hints: [{ jp: x }]`, 9, 'Did you mean "ja"?'],
  [`${SPEC}hints: [{}]`, 9, 'This is empty'],
  [`${SPEC}plot: { x: xs }`, 9, 'must start with one of: y, n, result'],
  [`${SPEC}${BOMB}`, 16, 'expands too far'],
  [`${SPEC}hints: &loop [*loop]`, 9, 'holds itself'],
  [SPEC.replace('[1, 2]', '[1 2 3]'), 7, 'Separate numbers with commas'],
  [SPEC.replace('n: 1,', 'n: 1_000,'), 7, 'found "1_000". Write a number in plain characters'],
  [SPEC.replace('n: 1,', 'n: −1,'), 7, 'found "−1"'],
  [SPEC.replace('n: 1,', ''), 7, '"n" is missing'],
  [SPEC.replace('n: 1,', 'n: 1, extra: 2,'), 7, 'Use one of: y, n'],
  [SPEC.replace('[1, 2]', '1'), 7, 'Expected array'],
  [SPEC.replace('[2, 3]', '[2, 4]'), 8, 'The reference gives [2, 3]'],
  [SPEC.replace('[2, 3]', ''), 8, 'This is blank'],
  [SPEC.replace('expect: [2, 3]', 'throws: true'), 8, 'did not throw'],
  [SPEC.replace('"number[]"', 'number[]'), 4, 'in quotes'],
  [SPEC.replace('returns: number[]', 'returns: { m: number }'), 5, 'Put it in quotes'],
  [SPEC.replace('returns: number[]\n', ''), 1, '"returns" is missing'],
  [SPEC.replace('"number[]"', '"nubmer[]"'), 4, 'There is no type "nubmer". Did you mean "number"?'],
  [SPEC.replace('n: number', 'n: int'), 4, 'There is no type "int"'],
  [SPEC.replace('returns: number[]', 'returns: Aray<number>'), 5, 'Did you mean "Array"?'],
  [SPEC.replace('returns: number[]', 'returns: "Record<string, { a: Stirng }>"'), 5, 'Did you mean "string"?'],
  [SPEC.replace('returns: number[]', 'returns: list of numbers'), 5, 'is not a TypeScript type'],
  [SPEC.replace('returns: number[]', 'returns: "number[]; x()"'), 5, 'is not a TypeScript type'],
  [`${SPEC.replace('n: number', 'n: word')}starter: type word = string;`, 7, 'Expected string'],
  ['', 1, '"title" is missing'],
])('a broken spec is refused with file, line and mend (%#)', async (spec, line, mend) => {
  const message = await errorOf(spec);
  expect(message).toMatch(new RegExp(`^exercises/ex01.yaml:${line}: `));
  expect(message).toContain(mend);
});

test.each([
  ['export const shift = (y) => y.map(() => NaN);', /ex01.yaml:7: .*gives \[NaN, NaN\]/],
  ['export const shift = () => {};', /ex01.yaml:7: .*gives undefined/],
  ['export const shift = () => "2";', /ex01.yaml:7: .*which is not number\[\]/],
  ['\nexport const shift = () => { throw new Error("oops"); };', /ex01.yaml:7: .*solutions\/ex01.ts:2: Error: oops/],
  ['\nexport const shift = (;', /^solutions\/ex01.ts:2: .*not valid TypeScript/],
  ['export const other = 1;', /does not export a function called shift/],
])('the reference %j is refused', async (solver, message) => {
  expect(await errorOf(SPEC.replace(/ +expect.*/, ''), { 'solutions/ex01.ts': solver })).toMatch(message);
});

test.each([
  [
    'export default { generate: () => ({ args: { y: ["1"], n: 1 } }) };',
    /^solutions\/ex01.key.ts: generate\(practice 0\).args.y\[0\]: Expected number/,
  ],
  ['\nexport default {', /^solutions\/ex01.key.ts:2: /],
  ['export default { mistake: {} };', /Did you mean "mistakes"/],
  ['export default { mistakes: { oops: () => 1 } };', /Add "oops" under/],
  ['export const generate = 1;', /export default/],
])('the key %j is refused', async (key, message) => {
  expect(await errorOf(SPEC, { 'solutions/ex01.key.ts': key })).toMatch(message);
});

test("an error in a generator gives the author's line, and exit status 2", async () => {
  const key = 'export default {\n  generate: (random) => random.int(2, 1),\n};';
  const cwd = tempFolder({ 'exercises/ex01.yaml': SPEC, 'solutions/ex01.ts': SOLVER, 'solutions/ex01.key.ts': key });
  const stderr = 'solutions/ex01.key.ts:2: The key file failed: no whole number from 2 to 1\n';
  expect(await hanamaru(['check', '1'], { cwd })).toEqual({ status: 2, stdout: '', stderr });
});

test('a reference that loops is stopped before its key calls it', async () => {
  const key =
    "import { shift } from './ex01'; export default { generate: () => ({ args: { y: shift([], 1), n: 1 } }) };";
  const files = { 'solutions/ex01.ts': 'export function shift() { for (;;); }', 'solutions/ex01.key.ts': key };
  expect(await errorOf(`${SPEC}limits: { seconds: 0.2 }`, files)).toContain('still running after 0.2 s');
});

test('another hidden seed changes the hidden cases alone', async () => {
  const key = {
    'solutions/ex01.key.ts': 'export default { generate: (random) => ({ args: { y: [], n: random.int(0, 1e9) } }) };',
  };
  const [a, again, b] = await Promise.all(
    ['a', 'a', 'b'].map((seed) => suiteOf(SPEC, { ...key, 'solutions/course.key.yaml': `seed: ${seed}` })),
  );
  expect([again.visible, again.hidden, b.visible]).toEqual([a.visible, a.hidden, a.visible]);
  expect(new Set([...a.visible, ...a.hidden, ...b.hidden].map(({ input }) => input.n)).size).toBe(37);
});

test('an exercise goes by many names, and an unknown one lists the near ones', () => {
  const course = { ids: ['ex03', 'ex13', 'ex30', 'trapezoid'] };
  for (const typed of ['3', '03', 'ex3', 'EX03', 'ex03.ts', 'work/ex03.ts', 'ｅｘ０３'])
    expect(resolveId(course, typed)).toBe('ex03');
  expect(() => resolveId(course, 'trapezium')).toThrow(/these\? trapezoid$/);
});
