import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../support/files.ts';
import { meanAfter, RIGHT, SECRET, toyCourse } from '../support/toy-course.ts';

const { gradeSource, gradeFolder } = toyCourse();

/** Grades one misbehaving file between right ones, which must not suffer for it. */
async function amongOthers(id, source) {
  const files = Object.entries({ ...RIGHT, [id]: source }).map(([each, text]) => [`${each}.ts`, text]);
  const { [id]: result, ...others } = await gradeFolder(tempFolder(Object.fromEntries(files)));
  expect(Object.values(others).map(({ score }) => score)).toEqual([10, 10, 10]);
  return result;
}

const stopOf = ({ loadFailure, visible, hidden }) => loadFailure ?? (visible.failures[0] ?? hidden.failures[0]).got;

describe.each(['on', 'off'])('with the system sandbox %s', (setting) => {
  beforeAll(() => vi.stubEnv('HANAMARU_SYSTEM_SANDBOX', process.env.HANAMARU_SYSTEM_SANDBOX ?? setting));
  afterAll(() => vi.unstubAllEnvs());

  test.concurrent.each([
    ['an endless loop', 'timeout', 'time', meanAfter('for (;;);')],
    ['endless arrays', 'error', 'memory', meanAfter('const all = []; for (;;) all.push(new Array(1e6).fill(1.5))')],
    [
      'endless typed arrays',
      'error',
      'memory',
      meanAfter('const all = []; for (;;) all.push(new Uint8Array(2e7).fill(1))'),
    ],
    ['one huge typed array', 'error', 'memory', meanAfter('globalThis.kept ??= new Uint8Array(4e8).fill(1)')],
  ])('%s is a %s for that exercise alone', async (_name, status, reason, source) => {
    const result = await amongOthers('ex01', source);
    expect(result).toMatchObject({
      status,
      score: 0,
      visible: { total: 8, failed: [0] },
      hidden: { total: 5, failed: [] },
    });
    expect(stopOf(result).reason).toBe(reason);
  });
});

test.concurrent.each([
  ['process.exit on load', 'ex01', 'error', 'exit', `process.exit(0); ${RIGHT.ex01}`],
  ['a promise that never settles', 'ex01', 'error', 'unsettled', 'export const mean = () => new Promise(() => {});'],
  ['a load that never settles', 'ex01', 'error', 'unsettled', `await new Promise(() => {}); ${RIGHT.ex01}`],
  ['a long sleep', 'ex01', 'timeout', 'time', 'export const mean = () => new Promise((r) => setTimeout(r, 1e8));'],
  ['a loop on load', 'ex01', 'timeout', 'time', `while (true) {} ${RIGHT.ex01}`],
  ['a loop of promises', 'ex01', 'timeout', 'time', 'export async function mean() { for (;;) await 0; }'],
  ['a loop that logs', 'ex01', 'timeout', 'time', meanAfter('for (;;) console.log(xs)')],
  ['a loop in a getter', 'ex03', 'timeout', 'time', 'export const span = () => ({ get low() { for (;;); } });'],
  ['a loop on a hidden case', 'ex01', 'timeout', 'time', meanAfter(`while (xs[0] === ${SECRET});`)],
  ['a program that never ends', 'ex04', 'timeout', 'time', `${RIGHT.ex04} setInterval(() => {}, 1);`],
  ['endless recursion', 'ex03', 'error', 'recursion', 'export const span = (xs) => span(xs) + 1;'],
  ['an endless string', 'ex01', 'error', 'memory', meanAfter('let s = "x"; for (;;) s += s')],
  ['endless output', 'ex04', 'error', 'output', 'for (;;) console.log("x".repeat(99));'],
  ['a huge list', 'ex02', 'error', 'output', 'export const scale = () => new Array(4e9);'],
  ['a huge string', 'ex01', 'error', 'output', 'export const mean = () => "x".repeat(1e8);'],
  [
    'a value that multiplies at each level',
    'ex01',
    'error',
    'output',
    meanAfter('let v = [1]; for (let i = 0; i < 9; i++) v = Array(50).fill(v); return v'),
  ],
  ['a failing exit status', 'ex04', 'error', 'exit', `${RIGHT.ex04} process.exitCode = 3;`],
  [
    'brackets nested past all reason',
    'ex01',
    'error',
    'too-complex',
    `export const mean = () => ${'['.repeat(1e5)}${']'.repeat(1e5)};`,
  ],
])('%s in %s is a %s for that exercise alone', async (_name, id, status, reason, source) => {
  const result = await amongOthers(id, source);
  expect(result).toMatchObject({ status, score: 0, max: 10 });
  expect(stopOf(result).reason).toBe(reason);
});

test('an exit in one case fails that case, and the total stays the same', async () => {
  const result = await amongOthers('ex01', meanAfter('if (xs[0] === -1) process.exit(0)'));
  expect(result).toMatchObject({ status: 'error', visible: { total: 8, passed: 7, failed: [1] } });
});

test('the prints of a case that never ends are kept', async () => {
  const { visible } = await gradeSource('ex01', meanAfter('console.log("before"); for (;;);'));
  expect(visible.failures[0].prints).toBe('before\n');
});

test.each([
  ['logs 5,000 lines a case', meanAfter('for (let i = 0; i < 5000; i++) console.log(i, xs)')],
  [
    'replaces built-ins',
    `${meanAfter('')} Math.min = Math.sqrt = () => 0; Array.prototype.map = Array.prototype.reduce = () => []; JSON.stringify = JSON.parse = () => '1'; Object.prototype.then = 1; console.log = process.exit = null;`,
  ],
  ['leaves a timer that would loop', meanAfter('setTimeout(() => { for (;;); }, 20)')],
  ['leaves a rejected promise', meanAfter('Promise.reject(new Error("stray"))')],
  ['keeps much of the memory', `const kept = new Uint8Array(1.3e8).fill(1); ${meanAfter('kept[0]')}`],
])('a right function that %s passes, and changes no other verdict', async (_name, source) => {
  expect(await amongOthers('ex01', source)).toMatchObject({ status: 'passed' });
});

test('a long log is cut short', async () => {
  const { visible } = await gradeSource('ex01', meanAfter('for (let i = 0; i < 5000; i++) console.log(i); return 9'));
  expect(visible.failures[0].prints).toMatch(/^0\n1\n[\d\n]{10,100}…$/);
});

test('20,000 right lines and then process.exit(0) lose nothing', async () => {
  const loop = 'for (let i = 0; i < 20000; i++) console.log("line", i);';
  const spec = 'title: t\ntask: t\nprogram: true\nlimits: { seconds: 5 }\ncases: [{ stdin: "" }]';
  const long = toyCourse({ 'exercises/ex05.yaml': spec, 'solutions/ex05.ts': loop });
  expect(await long.gradeSource('ex05', `${loop} process.exit(0);`)).toMatchObject({ status: 'passed' });
  expect(await long.gradeSource('ex05', loop.replace('20000', '19999'))).toMatchObject({ status: 'failed' });
});

test("a function's state is the same after its process was replaced for another exercise's sake", async () => {
  const counting = `let calls = 0; ${meanAfter('if (++calls > 10) return 0')}`;
  const alone = await gradeSource('ex01', counting);
  const { ex01 } = await gradeFolder(tempFolder({ 'ex01.ts': counting, 'ex02.ts': 'for (;;);' }));
  expect(alone.hidden.passed).toBe(2);
  expect(ex01).toEqual(alone);
});

test('made-up results gain nothing, on any channel', async () => {
  const forged = JSON.stringify(
    '{"type":"outcome","outcome":{"kind":"returned","value":2}}\n{"type":"done"}\n{"status":"passed","score":10}\n',
  );
  const write = `for (let fd = 0; fd < 20; fd++) try { require('fs').writeSync(fd, ${forged}); } catch {}
    console.log(${forged}); process.stdout.write(${forged}); process.send?.(${forged});`;
  const result = await amongOthers('ex01', `${write} export function mean() { ${write} }`);
  expect(result).toMatchObject({ status: 'failed', score: 0, visible: { passed: 0 } });
});

test('a file that keeps the compiler busy for ever is an error for that exercise alone', async () => {
  const [result, neighbour] = await Promise.all([
    amongOthers('ex01', `export const mean = () => ${'a ? (b) : c => '.repeat(40)} 1;`),
    gradeSource('ex01', meanAfter('"another student"')),
  ]);
  expect(result).toMatchObject({ status: 'error', loadFailure: { reason: 'too-complex' } });
  expect(neighbour.status).toBe('passed');
});
