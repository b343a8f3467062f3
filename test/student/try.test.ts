import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { specOf } from '../support/shapes.ts';
import { tinyCourse, unwrapped } from '../support/tiny-course.ts';

const TOTAL = `export function total(xs: number[], start: number) {
  let sum = start;
  for (let i = 0; i < xs.length - 1; i++) {
    console.log('adding', xs[i]);
    sum += xs[i];
  }
  return sum;
}`;
const RIGHT = TOTAL.replace(' - 1', '');

const courseWith = (files) =>
  tinyCourse({
    'exercises/ex03.yaml': specOf({
      function: 'total',
      params: { xs: 'number[]', start: 'number' },
      returns: 'number',
      hints: ['Add them up.'],
      cases: [
        [3, 4, 5],
        [10, 2],
        [1, 1, 8, 2],
      ].map((xs) => ({ args: { xs, start: 100 } })),
    }),
    'solutions/ex03.ts': RIGHT,
    'exercises/ex04.yaml': specOf({ program: true, cases: [{ stdin: '1\n2\n' }] }),
    'solutions/ex04.ts': "console.log(require('fs').readFileSync(0, 'utf8').trim().split('\\n').length);",
    ...files,
  });
const said = async (run) => unwrapped((await run).stdout);

test('try runs a case, with its prints and the variables at each turn', async () => {
  const { run } = courseWith({ 'work/ex03.ts': TOTAL });
  expect(await said(run('try', 'ex03'))).toMatch(
    /expected 112 yours 107 you printed adding 3 adding 4 .* line 3 turn i sum before 100 1 0 103 2 1 107 .* try ex03 case2 .*try ex03 "xs: \[3, 4, 5\]"/,
  );
  expect(await said(run('try', 'ex03', 'case2', '--lang', 'ja'))).toMatch(/公開ケース 2 .*正解 112 あなたの答え 110/);
});

test("try takes the student's own input, and shows no right answer for it", async () => {
  const { run } = courseWith({
    'work/ex03.ts': RIGHT,
    'work/ex04.ts': "console.log(require('fs').readFileSync(0, 'utf8').split('\\n'));",
    'in.txt': 'a\r\nb',
  });
  const own = await said(run('try', 'ex03', 'xs=[7,8]'));
  expect(own).toContain('xs [7, 8] start 100 yours 115');
  expect(own).not.toContain('expected');
  for (const input of ['a\\nb', 'in.txt']) expect(await said(run('try', 'ex04', input))).toContain("[ 'a', 'b', '' ]");
});

test.each([
  ['case9', 'case1 to case3'],
  ['xz: [1]', '"xs"'],
  ['xs: 3', 'Name each argument'],
  ['xs: [1', 'Name each argument'],
])('try refuses %s', async (input, why) => {
  const { status, stderr } = await courseWith({ 'work/ex03.ts': RIGHT }).run('try', 'ex03', input);
  expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
});

test('check shows the line and not the change; hint shows the part, and only then the change', async () => {
  const { run } = courseWith({ 'work/ex03.ts': TOTAL });
  const checked = await said(run('check', 'ex03'));
  expect(checked).toMatch(/^✗ ex03 A task: 0 of 3 cases passed Look at where this loop stops.* > 3 \|/);
  expect(checked).not.toContain('i < xs.length;');
  expect(JSON.parse((await run('check', 'ex03', '--json')).stdout).exercises[0].at).toEqual({
    file: 'ex03.ts',
    line: 3,
  });

  const first = await said(run('hint', 'ex03'));
  expect(first).toMatch(/Add them up. About your code In ex03.ts:3, look closely at: .*xs.length - 1 For one more/);
  expect(await said(run('hint', 'ex03'))).toMatch(/ try for \(let i = 0; i <=? xs.length.* That was the last hint/);
});

test('results.json and the feedback page have the line', async () => {
  const { grade, student, read } = courseWith({ 'class/ann/ex03.ts': TOTAL, 'class/bob/ex03.ts': RIGHT });
  await grade('class');
  expect(student('ann').exercises[2]).toMatchObject({
    at: { file: 'ex03.ts', line: 3 },
    remarks: [{ id: 'loop-end' }],
  });
  expect(student('bob').exercises[2].at).toBeUndefined();
  expect(read(`grades/${student('ann').feedback}`)).toMatch(/where this loop stops.*<mark> {2}for \(let i/s);
});

test('code that passes is shown its prints', async () => {
  expect(await said(courseWith({ 'work/ex03.ts': RIGHT }).run('check', 'ex03'))).toContain(
    'printed on the first case adding 3',
  );
});

test("an editor accepts a program's starter", async () => {
  const { dir, run } = courseWith({});
  await run('check', 'ex04');
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', join(dir, 'work')], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, '']);
});

test('verify lists a slip that no case catches, as advice', async () => {
  const cases = (...marks) =>
    specOf({
      function: 'passes',
      params: { mark: 'number' },
      returns: 'boolean',
      cases: marks.map((mark) => ({ args: { mark } })),
    });
  const { run, write } = tinyCourse({
    'exercises/ex03.yaml': cases(10, 59, 61),
    'solutions/ex03.ts': 'export const passes = (mark: number) => mark >= 60;',
    'solutions/ex03.key.ts': 'export default { hidden: [{ args: { mark: 99 } }, { args: { mark: 20 } }] };',
  });
  const weak = await run('verify', 'ex03');
  expect(weak.status).toBe(0);
  expect(unwrapped(weak.stdout)).toMatch(/Advice.* solutions\/ex03.ts:1 .* mark > 60; differs on \{ mark: 60 \}/);
  write({ 'exercises/ex03.yaml': cases(10, 59, 60) });
  expect((await run('verify', 'ex03')).stdout).not.toContain('Advice');
});
