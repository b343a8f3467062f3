// The second example, with answers written as students would: two sound ones each, and one that must fail.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unzipAutograder } from '../authoring/autograder.ts';
import { copyOf, INSTALL, succeed } from '../authoring/courses.ts';
import { hanamaru } from '../support/cli.ts';
import { ROOT, tempFolder, writeFiles } from '../support/files.ts';
import { graderFor } from '../support/grading.ts';
import { ANSWERS } from './numerical-answers.ts';

const { course, gradeFolder } = graderFor(join(ROOT, 'examples/integration'));
const grade = async (id, source) => (await gradeFolder(tempFolder({ [`${course.fileOf(id)}.ts`]: source }), [id]))[id];

test('every exercise has answers here', () => {
  expect(Object.keys(ANSWERS)).toEqual(course.ids);
});

test.each(Object.entries(ANSWERS))('%s', async (id, { sound, wrong: [source, why] }) => {
  for (const each of sound) expect(await grade(id, each)).toMatchObject({ status: 'passed', score: 10 });
  const { status, diagnosis, visible, hidden } = await grade(id, source);
  expect([status, diagnosis?.id ?? visible.failures[0]?.got.rule ?? hidden.topics?.[0]]).toEqual(['failed', why]);
});

test('it is sound, and its edition and its autograder run on their own', async () => {
  const cwd = writeFiles(copyOf('examples/integration'), {
    'package.json': JSON.stringify({
      dependencies: { 'ml-matrix': JSON.parse(readFileSync(join(ROOT, 'package.json'))).devDependencies['ml-matrix'] },
    }),
  });
  await succeed(INSTALL, cwd);
  expect(await hanamaru(['verify'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining('All 14') });

  const work = {};
  for (const [id, { sound }] of Object.entries(ANSWERS))
    work[`work/${course.fileOf(id)}.ts`] = `${work[`work/${course.fileOf(id)}.ts`] ?? ''}${sound[0]}\n`;
  const edition = tempFolder(work);
  await hanamaru(['release', edition], { cwd });
  await succeed(INSTALL, edition);
  expect(await succeed('npm run check', edition)).toContain('14 of 14 exercises passed');

  // Gradescope runs Ubuntu, and Windows has no bash.
  if (process.platform === 'win32') return;
  await hanamaru(['gradescope'], { cwd });
  const { submit } = await unzipAutograder(cwd);
  const { tests } = JSON.parse((await submit(work)).results);
  expect(tests.map(({ score }) => score)).toEqual(course.ids.map(() => 10));
});
