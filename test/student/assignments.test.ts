import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hanamaru } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { DOUBLE, NEARLY, SQUARE, snapshot, solver, spec, tinyCourse, unwrapped } from '../support/tiny-course.ts';

const TERM = {
  'exercises/course.yaml': `assignments:
  week1: { title: Doubling, exercises: [ex01], due: 2001-01-10T23:59+09:00 }
  week2: { exercises: [ex02], due: 2999-01-17T23:59Z, late: { percentPerDay: 10 }, manual: { style: 2 } }
  week3: { title: Surprise, exercises: [ex03] }
`,
  'exercises/ex02.yaml': spec('square', 'buildsOn: [ex01, ex03]'),
  'exercises/ex03.yaml': spec('surprise'),
  'solutions/ex03.ts': 'a draft that does not compile',
};

test("check shows one assignment's progress, with its deadline", async () => {
  const course = tinyCourse({ ...TERM, 'work/ex01.ts': DOUBLE });
  const [first, second] = await Promise.all([course.run('check', 'Week1'), course.run('check', 'week2')]);
  expect([first.status, second.status]).toEqual([0, 1]);
  expect(unwrapped(first.stdout)).toMatch(
    /^week1 Doubling This was due 2001-01-10 23:59 \+09:00.*1 of 1.*handin week1/,
  );
  expect(unwrapped(second.stdout)).toMatch(/Due 2999-01-17 23:59 UTC.*costs 10%.*2 for style.*0 of 1.*check ex02/);
  expect(second.stdout).not.toContain('ex01');
});

test('handin zips the files and all that they import, which earn the same score when graded', async () => {
  const course = tinyCourse({
    ...TERM,
    'work/ex01.ts': `export { double } from './lib/twice';`,
    'work/lib/twice.ts': DOUBLE,
    'work/ex02.ts': `import { double } from './ex01';\n${solver('square', 'return x === 5 ? 0 : (x * double(x)) / 2;')}`,
    'work/diary.ts': 'private',
  });
  const { status, stdout } = await course.run('handin', 'week2');
  expect(status).toBe(1);
  expect(unwrapped(stdout)).toMatch(
    /Not passed yet: ex02.*Zipped: ex02.ts, ex01.ts, lib.twice.ts Nothing has been sent/,
  );

  cpSync(join(course.dir, 'handin/week2.zip'), join(course.dir, 'class/al.zip'));
  await course.grade('week2', 'class');
  expect(course.sheet('grades/week2/grades.csv')).toMatchObject([{ id: 'al', ex02: '6.67' }]);
});

test('handin makes no zip of a starter, and names the assignments for a mistyped one', async () => {
  const course = tinyCourse(TERM);
  await course.run('check', 'ex01');
  expect(await course.run('handin', 'week1')).toMatchObject({ status: 1, stdout: expect.stringContaining('no zip') });
  expect(await course.run('handin', 'weak1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('week1, week2'),
  });
  expect(existsSync(join(course.dir, 'handin'))).toBe(false);
});

test('an edition grows week by week, holds nothing of later weeks, and keeps the work in it', async () => {
  const course = tinyCourse(TERM);
  const cwd = tempFolder();
  const published = () => JSON.stringify(snapshot(join(cwd, 'exercises')));
  expect((await course.run('release', cwd, '--through', 'week1')).stdout).toContain('with 1 exercise,');
  expect(published()).not.toMatch(/ex02|square|week2/);

  writeFiles(cwd, { 'work/ex01.ts': DOUBLE, 'work/ex02.ts': NEARLY });
  await course.run('release', cwd, '--through', 'week2');
  expect(published()).not.toMatch(/ex03|surprise|week3/i);
  expect((await hanamaru(['check'], { cwd })).stdout).toContain('1 of 2 exercises passed');
  writeFiles(cwd, { 'work/ex02.ts': SQUARE });
  expect((await hanamaru(['handin', 'week2'], { cwd })).status).toBe(0);
});

test.each([
  ['week1: { exercises: [ex1O] }', 'course.yaml:2'],
  ['week1: { exercises: [ex01], due: 2027-01-10T23:59 }', 'zone'],
  ['week1: { exercises: [ex01], late: { percentPerDay: 10 } }', 'due'],
  ['week1: { exercises: [ex01], manual: { ex02: 3 } }', 'ex02'],
  ['../up: { exercises: [ex01] }', '../up'],
  ['ex01: { exercises: [ex01] }', 'ex01'],
])('the assignment %s is refused with the cause', async (line, cause) => {
  const course = tinyCourse({ 'exercises/course.yaml': `assignments:\n  ${line}` });
  expect(await course.run('check')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
