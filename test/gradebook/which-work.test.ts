// Which of a student's files count, and what they may import.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { pack } from 'tar-stream';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../grader/course/course.ts';
import { starterOf } from '../../grader/course/starter.ts';
import {
  DOUBLE,
  HALF,
  NEARLY,
  perfect,
  SQUARE,
  solver,
  spec,
  tinyCourse,
  unwrapped,
  zipOf,
} from '../support/tiny-course.ts';

async function tarGzOf(files) {
  const tar = pack();
  for (const [name, text] of Object.entries(files)) tar.entry({ name }, text);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

test('work in a tar is graded, and so is a class in one', async () => {
  const work = await tarGzOf(perfect('./work'));
  const course = tinyCourse({ 'class.tgz': await tarGzOf({ 'al/work.tar.gz': work, 'bo/ex01.ts': DOUBLE }) });
  await course.grade('class.tgz');
  expect(course.scores()).toEqual({ al: 20, bo: 10 });
});

test("Canvas's latest upload counts, whatever its name or its form", async () => {
  const course = tinyCourse({
    'w/al_4101_901_ex01.ts': HALF,
    'w/al_4101_950_ex01 (1).ts': DOUBLE,
    'w/bo_4102_902_ex01.ts': HALF,
    'w/bo_4102_951_fixed.zip': await zipOf({ 'work/ex01.ts': DOUBLE }),
    'w/cy_4103_903_ex01.ts': HALF,
    'w/cy_4103_952_ex01-6f1e0c3a-1b2c-4d5e-8f90-123456789abc.ts': DOUBLE,
    'w/di_4104_904_ex01-1.ts': DOUBLE,
    'w/di_4104_953_ex01.ts': HALF,
  });
  await course.grade('w');
  expect(course.scores()).toEqual({ 4101: 10, 4102: 10, 4103: 10, 4104: 0 });
});

test('neither the order of downloads nor grading one twice changes a score', { timeout: 300_000 }, async () => {
  const starter = starterOf(openCourse(tinyCourse().dir).exercise('ex01'), 'en');
  const usesHelper = `import { two } from './util';\n${solver('double', 'return two * x;')}`;
  const file = fc.constantFrom(
    ...[DOUBLE, HALF, usesHelper, starter].map((text) => ['ex01.ts', text]),
    ...[SQUARE, NEARLY].map((text) => ['ex02.ts', text]),
    ['ex01 (1).ts', HALF],
    ...[2, 3].map((two) => ['util.ts', `export const two = ${two};`]),
  );
  const upload = fc.tuple(fc.constantFrom('al', 'bo', 'cy'), file);
  const days = [1, 2, 3];
  const names = {
    canvas: (id, day, at, name) => `${id}_${4101 + id.charCodeAt(0)}_${90_000 + 100 * day + at}_${name}`,
    blackboard: (id, day, at, name) => `HW_${id}_attempt_2027-01-0${day}-09-3${at}-00_${name}`,
  };

  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(names)),
    fc.tuple(...days.map(() => fc.array(upload, { minLength: 3, maxLength: 7 }))),
    fc.shuffledSubarray([...days, ...days], { minLength: 6 }).map((all) => [...new Set(all), all.at(-1)]),
    async (nameOf, downloads, shuffled) => {
      const files = downloads.flatMap((uploads, index) =>
        uploads.map(([id, [name, text]], at) => [`${days[index]}/${nameOf(id, days[index], at, name)}`, text]),
      );
      const course = tinyCourse(Object.fromEntries(files));
      async function scoresAfter(order, out) {
        for (const day of order) expect((await course.grade(String(day), '--merge', '--out', out)).stderr).toBe('');
        return course.sheet(`${out}/grades.csv`);
      }
      const [inOrder, outOfOrder] = await Promise.all([scoresAfter(days, 'a'), scoresAfter(shuffled, 'b')]);
      expect(outOfOrder).toEqual(inOrder);
    },
  );
  await fc.assert(property, { seed: 20270102, numRuns: 10, endOnFailure: true });
});

test('a regrade needs no download, however long the code', async () => {
  const table = `export const table = [${'2,'.repeat(150_000)}];`;
  const course = tinyCourse({
    'w/al/ex01.ts': `import { table } from './table';\n${solver('double', 'return table.at(-1) * x;')}`,
    'w/al/table.ts': table,
  });
  await course.grade('w');
  rmSync(join(course.dir, 'w'), { recursive: true });
  course.write({ 'exercises/ex01.yaml': spec('double', 'points: 4\nmistakes: { halved: Half. }') });
  expect(await course.run('regrade')).toMatchObject({ status: 0, stdout: expect.stringContaining('al: ex01 10 → 4') });
});

test('a class that was unzipped under work/ is no trial', async () => {
  const course = tinyCourse({ ...perfect('work/class/al'), ...perfect('work/class/bo'), ...perfect('late/cy') });
  await course.grade('work/class');
  await course.grade('solutions');
  await course.grade('late');
  expect(course.scores()).toEqual({ al: 20, bo: 20, cy: 20 });
});

test('an answer beside the work folder is said to be there', async () => {
  const course = tinyCourse({ 'w/al/work/ex01.ts': DOUBLE, 'w/al/ex02.ts': SQUARE, ...perfect('w/bo') });
  const said = unwrapped((await course.grade('w')).stdout);
  expect(said).toContain('beside the work folder and not in it al: ex02.ts');
  expect(said).not.toContain('match none');
});

describe('an exercise that imports an earlier one', () => {
  const quadruple = (body = 'return double(double(x));') =>
    `import { double } from './ex01';\n${solver('quadruple', body)}`;
  const courseWith = (buildsOn, files) =>
    tinyCourse({
      'exercises/course.yaml': 'assignments: { week1: { exercises: [ex01] }, week2: { exercises: [ex03] } }',
      'exercises/ex03.yaml': spec('quadruple', buildsOn),
      'solutions/ex01.ts': `${DOUBLE}// the reference's own words`,
      'solutions/ex03.ts': quadruple(),
      ...files,
    });

  test("gets that student's own, even when the weeks are graded out of order", async () => {
    const course = courseWith('', {
      'w1/al/ex01.ts': `import { two } from './lib/two';\n${solver('double', 'return two * x;')}`,
      'w1/al/lib/two.ts': 'export const two = 2;',
      'w1/bo/ex01.ts': HALF,
      'w2/al/ex03.ts': quadruple(),
      'w2/bo/ex03.ts': quadruple(),
    });
    await course.grade('week2', 'w2');
    expect((await course.grade('week1', 'w1')).stdout).toContain('npm run regrade week2');
    await course.run('regrade', 'week2');
    expect(course.scores('grades/week2')).toEqual({ al: 10, bo: 0 });
    expect((await course.run('replay', 'al', 'ex03')).stdout).toContain('the same score');
  });

  test("gets it under the student's own name too, and in a course without assignments", async () => {
    const course = courseWith('', {
      'w1/al_ex01.ts': DOUBLE,
      'w1/bo_ex01.ts': HALF,
      'w2/al_ex03.ts': quadruple(),
      'w2/bo_ex03.ts': quadruple(),
    });
    await course.grade('w1', '--only', 'ex01');
    await course.grade('w2', '--only', 'ex03', '--out', 'grades/ex03');
    expect(course.scores('grades/ex03')).toEqual({ al: 10, bo: 0 });
  });

  test("pays for a slip once with buildsOn, and shows nothing of the reference's but a count", async () => {
    const course = courseWith('buildsOn: [ex01]', {
      'w/slipped/ex01.ts': HALF,
      'w/slipped/ex03.ts': quadruple(),
      'w/skipped/ex03.ts': quadruple(),
      'w/wrong/ex01.ts': HALF,
      'w/wrong/ex03.ts': quadruple('return double(x);'),
      'w/own-is-better/ex01.ts': HALF,
      'w/own-is-better/ex03.ts': quadruple('return 8 * double(x);'),
      'w/prints/ex03.ts': quadruple(
        'console.log(String(double)); if (x === 5) throw new Error(String(double)); return 4 * x;',
      ),
    });
    await course.grade('week2', 'w');
    const scores = course.sheet('grades/week2/grades.csv').map(({ id, total }) => [id, total]);
    expect(Object.fromEntries(scores)).toEqual({
      slipped: '10',
      skipped: '10',
      wrong: '0',
      'own-is-better': '10',
      prints: '6.67',
    });
    const page = course.read('grades/week2/feedback/prints.html');
    expect(page).toContain('With a right ex01 in place of yours, 2 of 3 cases pass');
    expect(page).not.toMatch(/2 ?\* ?x|own words/);
  });

  test('may not be made free by buildsOn', async () => {
    const course = courseWith('', {
      'exercises/ex02.yaml': spec('twice', 'buildsOn: [ex01]'),
      'solutions/ex02.ts': solver('twice', 'return x + x;'),
    });
    expect(unwrapped((await course.run('verify', 'ex02')).stdout)).toContain('Take ex01 out of buildsOn');
  });
});
