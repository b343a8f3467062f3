import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OutputFolder } from '../../grader/gradebook/output-folder.ts';
import { readResults } from '../../grader/gradebook/results-file.ts';
import { widthOf } from '../../grader/report/terminal/layout.ts';
import { BIN, start, startHanamaru } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { HALF, perfect, SECRET, snapshot, solver, tinyCourse, zipOf } from '../support/tiny-course.ts';

describe('earlier grades stay whole', () => {
  async function graded() {
    const course = tinyCourse(perfect('class/alice'));
    await course.grade('class');
    const grades = () => snapshot(join(course.dir, 'grades'));
    return { course, grades, before: grades() };
  }

  test('through Ctrl-C, a kill and a broken reference', async () => {
    const { course, grades, before } = await graded();
    course.write({
      'class/alice/ex01.ts': solver('double', 'for (;;);'),
      'exercises/course.yaml': 'title: Tiny\nlimits: { seconds: 60 }',
    });
    for (const signal of ['SIGINT', 'SIGKILL']) {
      const { child, finished } = startHanamaru(['grade', 'class'], { cwd: course.dir });
      await once(child.stdout, 'data');
      child.kill(signal);
      expect((await finished).status).not.toBe(0);
    }
    course.write({ 'solutions/ex02.ts': solver('square', 'throw new Error("oops");') });
    expect(await course.grade('class')).toMatchObject({ status: 2, stderr: expect.stringContaining('oops') });
    expect(grades()).toEqual(before);
  });

  test('when the disk fills up part of the way', async () => {
    const { course, grades, before } = await graded();
    const files = [
      ['feedback/alice.html', () => ['new']],
      ['grades.csv', () => Promise.reject(new Error('ENOSPC'))],
    ];
    await expect(new OutputFolder(join(course.dir, 'grades')).write(files)).rejects.toThrow('ENOSPC');
    expect(grades()).toEqual(before);
  });

  test('when a run is killed among its last renames, and the rerun still reports the changes', async () => {
    const { course, grades } = await graded();
    course.write({
      'class/alice/ex01.ts': HALF,
      'kill.cjs': `const fs = require('node:fs');
const rename = fs.renameSync;
fs.renameSync = (from, to) => (/grades.csv$/.test(to) ? process.kill(process.pid, 'SIGKILL') : rename(from, to));
require('node:module').syncBuiltinESMExports();`,
    });
    const killed = await start(process.execPath, ['-r', './kill.cjs', BIN, 'grade', 'class'], { cwd: course.dir })
      .finished;
    expect(killed.status).not.toBe(0);
    expect(course.read('grades/feedback/alice.html')).toContain('x / 2');
    expect((await course.grade('class')).stdout).toContain('alice: ex01 10 → 0');
    expect(course.sheet()[0].total).toBe('10');
    expect(Object.keys(grades()).join()).not.toMatch(/edited|staging/);
  });

  test('when two runs come at once', async () => {
    const { course } = await graded();
    course.write({ ...perfect('a/bob'), ...perfect('b/cy'), ...perfect('c/di') });
    const runs = await Promise.all(['a', 'b', 'c'].map((path) => course.grade(path)));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(course.scores()).toEqual({ alice: 20, bob: 20, cy: 20, di: 20 });
  });

  test('and so does a sheet that was edited by hand', async () => {
    const { course } = await graded();
    for (const kept of ['grades.edited.csv', 'grades.edited-2.csv']) {
      course.write({ 'grades/grades.csv': `mine, to be ${kept}` });
      expect((await course.grade('class')).stdout).toContain(kept);
      expect(course.read(`grades/${kept}`)).toBe(`mine, to be ${kept}`);
    }
    expect((await course.grade('class')).stdout).not.toContain('edited');
  });
});

test.each([
  ['results.json', '{"format":1,"stud', 'cannot be read'],
  ['results.json', '{"mine":true}', 'cannot be read'],
  ['results.json', '{"format":2}', 'newer hanamaru'],
  ['grades.csv', 'mine', 'would be overwritten'],
  ['feedback/alice.html', 'mine', 'would be overwritten'],
])('a foreign %s (%s) stops the run and is left alone', async (name, text, cause) => {
  const course = tinyCourse({ ...perfect('class/alice'), [`out/${name}`]: text });
  expect(await course.grade('class', '--out', 'out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(Object.values(snapshot(join(course.dir, 'out')))).toEqual([text]);
});

test('grading into the graded folder keeps its other files, adds no student, and adds nothing to git', async () => {
  const course = tinyCourse({ ...perfect('class/alice'), 'class/notes.txt': 'mine', 'class/feedback/x.html': 'mine' });
  const git = (...args) => spawnSync('git', args, { cwd: course.dir, encoding: 'utf8' }).stdout;
  git('init');
  git('add', '.');
  const [before, status] = [snapshot(join(course.dir, 'class')), git('status', '--porcelain')];
  for (const _ of ['first', 'again']) expect((await course.grade('class', '--out', 'class')).status).toBe(0);
  expect(course.scores('class')).toEqual({ alice: 20 });
  expect(snapshot(join(course.dir, 'class'))).toMatchObject(before);
  expect(git('status', '--porcelain')).toBe(status);
});

test('the least that format 1 allows still opens, and its paths cannot leave the folder', () => {
  const run = {
    at: '',
    path: '',
    layout: '',
    hanamaru: '',
    node: '',
    platform: '',
    layers: [],
    suites: {},
    leftOut: [],
  };
  const student = {
    id: 'a',
    score: 1,
    max: 1,
    submitted: true,
    exercises: [{ id: 'e', status: 'passed', score: 1, max: 1 }],
  };
  const results = { format: 1, course: { path: '', exercises: [] }, runs: [run], files: [], students: [student] };
  const read = (data) => readResults(join(tempFolder({ 'results.json': JSON.stringify(data) }), 'results.json'));
  expect(read(results)).toMatchObject(results);
  expect(() => read({ ...results, files: ['../thesis.html'] })).toThrow('files.0');
});

test('no hidden input reaches a page, whether it is logged, thrown or kept for later', async () => {
  const course = tinyCourse({
    'class/logs/ex01.ts': solver('double', 'console.log(x); console.error(x); return x;'),
    'class/throws/ex01.ts': solver('double', 'if (x > 9) throw new Error(String(x)); return 2 * x;'),
    'class/keeps/seen.ts': 'export const seen = (globalThis.seen ??= []);',
    'class/keeps/ex01.ts': `import { seen } from './seen';\n${solver('double', 'seen.push(x); return 2 * x;')}`,
    'class/keeps/ex02.ts': `import { seen } from './seen';\n${solver('square', 'console.log(seen); return seen;')}`,
  });
  await course.grade('class');
  const pages = snapshot(join(course.dir, 'grades/feedback'));
  expect(Object.keys(pages)).toHaveLength(3);
  for (const page of Object.values(pages)) expect(page).not.toMatch(new RegExp(`${SECRET}|${2 * SECRET}|<script`));
  expect(pages['throws.html']).toContain('Hidden cases: 0 of 1 passed');
  expect(pages['throws.html']).not.toMatch(/keeps|logs/);
});

test.each(['en', 'ja'])('names stay text in the terminal and the sheet, within 80 columns (%s)', async (language) => {
  const names = ['=cmd()', '+1', '@x', '＝1', ' -2', 'a;=b', '\u001B[2Jx', 'long 名前 '.repeat(15)];
  const files = Object.fromEntries(names.map((name) => [`${name}/essay.txt`, '']));
  const course = tinyCourse({ 'class.zip': await zipOf({ ...files, 'bob/ex01.ts': HALF }) });
  const { status, stdout } = await course.grade('class.zip', '--lang', language);
  expect(status).toBe(0);
  expect(stdout).not.toContain('\u001B');
  expect(Math.max(...stdout.split('\n').map(widthOf))).toBeLessThanOrEqual(80);
  expect(course.read('grades/grades.csv')).toMatch(/^\uFEFFid,name,ex01,ex02,total/);
  expect(course.sheet()).toHaveLength(names.length + 1);
  for (const { id } of course.sheet()) expect(id).not.toMatch(/(^|;)\s*[=+\-@＝]/);
});

test.each([
  [['class', '--jobs', '0'], '--jobs must be'],
  [['class', '--as', 'group'], '--as must be'],
  [['class', '--only', 'ex9'], 'ex9'],
  [['class', '--out', 'exercises/grades'], 'which students receive'],
  [['class/alice/ex01.ts'], 'neither a folder nor a zip'],
  [['week9', 'class'], 'week9'],
  [['empty'], 'nothing to grade'],
])('grade %j is refused with the cause', async (args, cause) => {
  const course = tinyCourse({ ...perfect('class/alice'), 'empty/.keep': '' });
  expect(await course.grade(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
