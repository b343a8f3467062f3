import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { hiddenSeed, openCourse, PUBLISHED_SEED } from '../../grader/course/course.ts';
import { hanamaru } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { unzipAutograder } from './autograder.ts';
import { contentsOf, exercise, THIRD } from './courses.ts';

const SECRET = 424242;
const key = { hidden: `[{ args: { x: ${SECRET} } }]` };

const TERM =
  'assignments: { hw1: { exercises: [a, b, c, d], due: 2027-01-10T23:59+09:00, late: { percentPerDay: 10 } } }';

describe('the autograder, in a copy of the layout', () => {
  let modes: object;
  let submit: (files: object) => Promise<{ status: number; printed: string; results: string }>;
  let course: string;
  let root: string;

  beforeAll(async () => {
    const exercises = ['a', 'b', 'c', 'd', 'e'].map((id) => exercise(id, { key }));
    course = tempFolder(Object.assign({ 'exercises/course.yaml': TERM }, ...exercises));
    await hanamaru(['gradescope', 'hw1'], { cwd: course });
    ({ root, modes, submit } = await unzipAutograder(course));
  });

  test('the scripts are executable, and the seed is the private one that the course now has', () => {
    expect(modes).toMatchObject({ 'setup.sh': 0o755, run_autograder: 0o755 });
    expect(hiddenSeed(openCourse(course))).not.toBe(PUBLISHED_SEED);
    expect(hiddenSeed(openCourse(join(root, 'source', 'course')))).toBe(hiddenSeed(openCourse(course)));
  });

  // Gradescope runs Ubuntu, and Windows has no bash.
  describe.skipIf(process.platform === 'win32')('run_autograder', () => {
    test('grades on the hidden cases too, and shows nothing of them', async () => {
      const { status, printed, results } = await submit({
        'work/a.ts': THIRD,
        'work/b.ts': 'export const third = (x) => x / 2;',
        'work/c.ts': 'export function third(x) { console.log(x); if (x > 999) throw new Error(x); return x / 3; }',
      });
      expect([status, printed]).toEqual([0, '']);
      expect(JSON.parse(results).tests).toMatchObject([
        { name: 'a A third', score: 10, max_score: 10, status: 'passed', visibility: 'visible' },
        { score: 0, status: 'failed', output: expect.stringContaining('That is a half.') },
        { score: 7.5, status: 'failed' },
        { score: 0, status: 'failed' },
      ]);
      expect(JSON.parse(results)).not.toHaveProperty('output');
      expect(results).not.toMatch(new RegExp(`${SECRET}|u001b`));
    });

    test.each([
      ['2027-01-10T06:58:00.123456-08:00', '2027-01-10T06:59:00.000000-08:00', undefined],
      ['2027-01-11T07:00:00.123456-08:00', '2027-01-10T06:59:00.000000-08:00', 8],
      ['2027-01-11T07:00:00.123456-08:00', '2027-01-11T06:59:00.000000-08:00', 9],
    ])('for work from %s that was due at %s, overrides the total with %s', async (created_at, due_date, score) => {
      const usual = { due_date: '2027-01-10T06:59:00.000000-08:00' };
      const metadata = { created_at, assignment: usual, users: [{ assignment: { due_date } }] };
      writeFiles(root, { 'submission_metadata.json': JSON.stringify(metadata) });
      expect(JSON.parse((await submit({ 'a.ts': THIRD })).results).score).toBe(score);
    });

    test("an extension that ends before the course's own deadline makes nobody late", async () => {
      const [usual, own] = ['2027-01-05T00:00:00-08:00', '2027-01-07T00:00:00-08:00'].map((due_date) => ({ due_date }));
      const metadata = { created_at: '2027-01-09T00:00:00-08:00', assignment: usual, users: [{ assignment: own }] };
      writeFiles(root, { 'submission_metadata.json': JSON.stringify(metadata) });
      expect(JSON.parse((await submit({ 'a.ts': THIRD })).results)).not.toHaveProperty('score');
    });

    test('gives no score at all for work that could not be graded', async () => {
      const { status, printed, results } = await submit({ 'a.ts': THIRD, 'rest.zip': 'Not a zip.' });
      expect([status, printed, results]).toEqual([2, expect.stringContaining('rest.zip'), undefined]);
    });
  });

  test('writing it again replaces it', async () => {
    const before = readFileSync(join(course, 'autograder.zip'));
    writeFiles(course, { 'solutions/notes.txt': 'New.' });
    expect((await hanamaru(['gradescope'], { cwd: course })).status).toBe(0);
    expect(readFileSync(join(course, 'autograder.zip')).length).toBeGreaterThan(before.length);
  });
});

test.each([
  [{ 'out.zip': 'Mine.' }, 'out.zip', 'not an autograder'],
  [{ 'exercises/course.yaml': 'assignments: { hw1: { exercises: [a] } }' }, 'hw2', 'hw1'],
  [{}, 'exercises/out.zip', 'could reach students'],
  [{ 'edition/exercises/answers/a.json': '' }, 'edition/out.zip', 'could reach students'],
  [{ 'exercises/course.yaml': 'limits: { memoryMB: 1024 }' }, 'out.zip', 'limits.memoryMB'],
  [{ 'solutions/a.key.ts': "export { default } from '../key';", 'key.ts': 'export default {};' }, 'out.zip', 'key.ts'],
])('gradescope refuses %j at %s, and changes nothing', async (others, zip, cause) => {
  const files = { ...exercise('a'), ...others };
  const cwd = tempFolder(files);
  const { status, stderr } = await hanamaru(['gradescope', zip], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(contentsOf(cwd)).toEqual(files);
});
