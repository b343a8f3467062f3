// What release 0.1.0 wrote, in fixtures/release-0.1.0, opens whole. Those files are never edited.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hanamaru } from './support/cli.ts';
import { ROOT, tempFolder, writeFiles } from './support/files.ts';

const FIXTURES = join(ROOT, 'test/fixtures/release-0.1.0');
const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');

function copyOf(folder, to = tempFolder()) {
  cpSync(join(FIXTURES, folder), to, { recursive: true });
  // Stored without its dot, since git would obey it.
  if (folder !== 'course') renameSync(join(to, 'gitignore'), join(to, '.gitignore'));
  return to;
}

function gradedCourse() {
  const cwd = copyOf('course');
  copyOf('graded', join(cwd, 'grades'));
  const read = (path) => readFileSync(join(cwd, 'grades', path), 'utf8');
  return { read, run: (...args) => hanamaru(args, { cwd }) };
}

/** The fields that the docs show, and the history. */
const recordOf = ({ id, name, score, rawScore, max, late, state, exercises, retired }) => ({
  ...{ id, name, score, rawScore, max, late, state, retired },
  exercises: exercises.map(({ id, status, score, rawScore, max, diagnosis, file, replaced }) => ({
    ...{ id, status, score, rawScore, max, diagnosis, file, replaced },
  })),
});

test('grades open whole, and none is taken for stale', async () => {
  const { read, run } = gradedCourse();
  const { stdout } = await run('grade', join(FIXTURES, 'late'), '--roster', join(FIXTURES, 'gradebook.csv'));
  expect(stdout).toContain('No earlier score changed');
  expect(stdout).not.toContain('before the exercise was changed');

  const [before, after] = [fixture('graded/results.json'), read('results.json')].map((text) => JSON.parse(text));
  expect(after.format).toBe(1);
  expect(after.runs.slice(0, 2)).toEqual(before.runs);
  const withoutFiles = (text) => text.replaceAll('ex01-1.ts', 'ex01.ts');
  expect(withoutFiles(JSON.stringify(after.students.map(recordOf)))).toBe(
    JSON.stringify(before.students.map(recordOf)),
  );
  expect(read('grades.csv')).toBe(fixture('graded/grades.csv'));
  expect(read('adjustments.csv')).toBe(fixture('graded/adjustments.csv'));
  expect(read('feedback/4103.html')).toContain('-ys[0] * h');
});

test('stored code is graded again to the same scores, with no download', async () => {
  const { read, run } = gradedCourse();
  expect((await run('regrade')).stdout).toContain('No earlier score changed');
  expect(read('grades.csv')).toBe(fixture('graded/grades.csv'));
});

test('stored code is replayed to the same score', async () => {
  const { status, stdout } = await gradedCourse().run('replay', '4102', 'ex02');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Recorded: 8\.67 of 10.*\nThe replay gives the same score/);
});

test("an edition's answers check right work, and name a known mistake", async () => {
  const cwd = writeFiles(copyOf('edition'), {
    'work/ex01.ts': fixture('first/garciaines_4102_9006_ex01.ts'),
    'work/ex02.ts': fixture('course/solutions/ex02.ts'),
    'work/ex03.ts': fixture('course/solutions/ex03.ts'),
    'work/log.ts': fixture('course/solutions/log.ts').replace('./ex01', './right'),
    'work/right.ts': fixture('course/solutions/ex01.ts'),
  });
  const { exercises } = JSON.parse((await hanamaru(['check', '--json'], { cwd })).stdout);
  expect(exercises).toMatchObject([
    { status: 'failed', diagnosis: { id: 'ends-not-halved', authored: true }, visible: { total: 14 } },
    { status: 'passed', visible: { passed: 15 } },
    { status: 'passed', visible: { passed: 13 } },
  ]);
});

test('an edition is updated in place', async () => {
  const edition = copyOf('edition');
  expect((await hanamaru(['release', edition], { cwd: copyOf('course') })).status).toBe(0);
  expect(JSON.parse(readFileSync(join(edition, 'exercises/answers/ex01.json'), 'utf8')).visible).toMatchObject(
    JSON.parse(fixture('edition/exercises/answers/ex01.json')).visible,
  );
});
