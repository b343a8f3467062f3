import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  DOUBLE,
  HALF,
  NEARLY,
  perfect,
  SECRET,
  SQUARE,
  snapshot,
  solver,
  spec,
  tinyCourse,
  unwrapped,
} from '../support/tiny-course.ts';

const CLASS = { ...perfect('class/alice'), 'class/bob/ex01.ts': HALF, 'class/bob/ex02.ts': SQUARE };

test('late work is laid over the earlier grades, and none is lost', async () => {
  const course = tinyCourse({
    ...CLASS,
    'late/bob/ex01.ts': DOUBLE,
    'late/cy/ex01.ts': DOUBLE,
    'broken/alice.zip': '?',
  });
  await course.grade('class');
  const late = await course.grade('late');
  expect(course.scores()).toEqual({ alice: 20, bob: 20, cy: 10 });
  for (const line of ['bob: ex01 0 → 10, total 10 → 20', 'students not in this run: alice'])
    expect(late.stdout).toContain(line);
  expect(course.student('bob').exercises[0].replaced).toEqual([{ run: 0, status: 'failed', score: 0 }]);
  for (const code of ['return 2 * x', 'return x * x']) expect(course.read('grades/feedback/bob.html')).toContain(code);

  const broken = await course.grade('broken');
  expect(broken).toMatchObject({ status: 2, stdout: expect.stringMatching(/could not be read.*alice: alice.zip/s) });
  expect(course.scores()).toEqual({ alice: 20, bob: 20, cy: 10 });
});

test('--only covers the exercises graded so far, and a course may grow, change and shrink', async () => {
  const course = tinyCourse(CLASS);
  await course.grade('class', '--only', '1');
  expect(course.student('alice')).toMatchObject({ score: 10, max: 10 });
  expect((await course.grade('class', '--only', 'ex02')).stdout).toContain('exercises not in this run: ex01');
  expect(course.student('alice')).toMatchObject({ score: 20, max: 20 });

  course.write({
    'exercises/ex02.yaml': spec('square', 'points: 30'),
    'exercises/ex03.yaml': spec('square'),
    'solutions/ex03.ts': SQUARE,
  });
  const partial = await course.grade('class/alice');
  expect(unwrapped(partial.stdout)).toContain('Graded before the exercise was changed bob: ex02');
  expect(course.scores()).toEqual({ alice: 40, bob: 10 });

  rmSync(join(course.dir, 'exercises/ex01.yaml'));
  expect((await course.grade('class')).stdout).toContain('Kept, but no longer counted: ex01');
  expect(course.student('alice')).toMatchObject({ score: 30, max: 40, retired: [{ id: 'ex01', score: 10 }] });
});

test('a second class with the same numbers and no names replaces no grade unasked', async () => {
  const classOf = (folder, numbers, files) =>
    Object.fromEntries(
      numbers.flatMap((number) => Object.entries(files).map(([name, text]) => [`${folder}/${number}/${name}`, text])),
    );
  const all = ['01', '02', '03', '04', '05', '06', '07'];
  const course = tinyCourse({
    ...classOf('monday', all, { 'ex01.ts': DOUBLE }),
    ...classOf('friday', ['01', '02', '04'], { 'ex01.ts': HALF }),
    ...classOf('next-week', all, { 'ex02.ts': NEARLY }),
    ...classOf('late', ['02', '05', '07'], { 'ex02.ts': SQUARE }),
  });
  await course.grade('monday');
  const before = snapshot(join(course.dir, 'grades'));
  const refused = await course.grade('friday');
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('npm run grade friday -- --merge')]);
  expect(snapshot(join(course.dir, 'grades'))).toEqual(before);

  for (const args of [['monday'], ['next-week'], ['late']]) expect((await course.grade(...args)).stderr).toBe('');
  expect(course.scores()['02']).toBe(20);
  await course.grade('friday', '--merge');
  expect(course.scores()['02']).toBe(10);
});

test('another class or course is merged only on request', async () => {
  const course = tinyCourse({
    'class/a-1/.keep': '',
    'class/a-2/.keep': '',
    'other/b-1/.keep': '',
    'other/b-2/.keep': '',
  });
  const cubes = tinyCourse({ 'exercises/course.yaml': 'title: Another' });
  await course.grade('class');
  const before = snapshot(join(course.dir, 'grades'));
  expect((await course.grade('other')).stderr).toContain("another class's grades");
  expect((await course.grade('class', '--course', cubes.dir, '--out', 'grades')).stderr).toContain(
    'another course (Tiny)',
  );
  expect(snapshot(join(course.dir, 'grades'))).toEqual(before);
  await course.grade('other', '--merge');
  expect(Object.keys(course.scores())).toEqual(['a-1', 'a-2', 'b-1', 'b-2']);
});

test('trials give way to a real class, and never touch its grades', async () => {
  const course = tinyCourse({ ...CLASS, 'examples/class/eve/ex01.ts': HALF });
  expect((await course.grade('solutions')).status).toBe(0);
  expect(course.results().students).toMatchObject([{ id: 'solutions', score: 20, max: 20 }]);
  expect((await course.grade('examples/class')).stdout).toContain('replaces the trial run over solutions');
  await course.grade('class');
  expect(Object.keys(snapshot(join(course.dir, 'grades/feedback')))).toEqual(['alice.html', 'bob.html']);
  expect((await course.grade('solutions')).stdout).toContain('This is a trial');
  expect([course.scores(), course.scores('grades/trial')]).toEqual([{ alice: 20, bob: 10 }, { solutions: 20 }]);
});

test('adjustments apply on every run, beside the raw score, and their reasons stay with staff', async () => {
  const adjustments = 'student;exercise;override;penalty;reason\r\nbob;ex01;7,5;;copied from alice\r\n';
  const course = tinyCourse({ ...CLASS, 'grades/adjustments.csv': adjustments });
  await course.grade('class');
  expect((await course.grade('class/alice')).stdout).toContain('No earlier score changed');
  expect(course.sheet()[1]).toMatchObject({
    ex01: '7.5',
    total: '17.5',
    'raw total': '10',
    adjustments: 'ex01 → 7.5 (copied from alice)',
  });
  expect(course.read('grades/adjustments.csv')).toBe(adjustments);
  expect(course.read('grades/feedback/bob.html')).toContain('Before that, it was 10');
  expect(course.read('grades/feedback/bob.html')).not.toContain('alice');
});

test('a student who was only on the roster takes over that row by handing in late', async () => {
  const course = tinyCourse({
    ...CLASS,
    'roster.csv': 'id,name\nalice,A\nbob,B\n2600123,C\n',
    'late/2600123_cy/ex01.ts': DOUBLE,
  });
  await course.grade('class', '--roster', 'roster.csv');
  await course.grade('late');
  expect(course.results().students).toMatchObject([
    { id: '2600123_cy', name: 'C', score: 10 },
    { id: 'alice' },
    { id: 'bob' },
  ]);
});

test('the grades are the same at any --jobs', async () => {
  const course = tinyCourse({ ...CLASS, 'class/cy/ex02.ts': NEARLY, 'class/di/ex01.ts': 'export const' });
  const [one, many] = await Promise.all(
    ['1', '8'].map((jobs) => course.grade('class', '--jobs', jobs, '--out', jobs, '--json')),
  );
  expect(JSON.parse(one.stdout).students).toEqual(JSON.parse(many.stdout).students);
  expect(course.read('1/grades.csv')).toBe(course.read('8/grades.csv'));
  expect(course.results('1').runs[0]).toMatchObject({
    node: process.versions.node,
    layers: expect.arrayContaining(['permissions']),
  });
});

test('replay runs the code that was graded on the hidden cases, even once the download is gone', async () => {
  const course = tinyCourse({
    'class/bob/work/ex01.ts': `import { limit } from './lib/limit';\n${solver('double', 'return 2 * Math.min(x, limit);')}`,
    'class/bob/work/lib/limit.ts': 'export const limit = 100;',
    'class/cy/ex01.ts': `// ${'long '.repeat(12_000)}\n${DOUBLE}`,
  });
  expect((await course.run('replay', 'bob', '1')).stderr).toContain('There are no grades');
  await course.grade('class');
  rmSync(join(course.dir, 'class'), { recursive: true });
  const [replayed, unknown, missing] = await Promise.all(
    [
      ['Bob', '1'],
      ['bbo', '1'],
      ['bob', '2'],
    ].map((args) => course.run('replay', ...args)),
  );
  expect(replayed.status).toBe(0);
  expect(unwrapped(replayed.stdout)).toMatch(new RegExp(`Hidden case 1 x ${SECRET} .* yours 200 .* the same score`));
  expect(unknown.stderr).toContain('Did you mean: bob');
  expect((await course.run('replay', 'cy', '1')).stdout).toContain('the same score');
  expect(missing.stderr).toContain('nothing to replay');

  course.write({ 'solutions/ex01.key.ts': 'export default {};', 'exercises/ex01.yaml': spec('double') });
  expect((await course.run('replay', 'bob', '1')).stdout).toMatch(/has been changed[\s\S]*gives 10 of 10/);
  expect(course.scores()).toEqual({ bob: 0, cy: 10 });
});
