import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SHAPES } from '../../grader/authoring/scaffold/shapes.ts';
import { SPEC_SCHEMA_FILE, specJsonSchema } from '../../grader/authoring/scaffold/spec-schema.ts';
import { hiddenSeed, openCourse, PUBLISHED_SEED } from '../../grader/course/course.ts';
import { hanamaru } from '../support/cli.ts';
import { ROOT, tempFolder } from '../support/files.ts';
import { contentsOf, exercise } from './courses.ts';

test('the JSON Schema is current (if not: npm run schema)', () => {
  expect(JSON.parse(readFileSync(join(ROOT, SPEC_SCHEMA_FILE), 'utf8'))).toEqual(specJsonSchema());
});

test.each([
  ['languages: [en, ja]', { en: 'The mean', ja: '平均' }],
  ['language: ja\ntolerance: { abs: 100 }', '平均'],
  ['', 'The mean'],
])('a new exercise passes verify in a course with %j', async (settings, title) => {
  const cwd = tempFolder({ 'exercises/course.yaml': settings });
  expect((await hanamaru(['new', 'ex17'], { cwd })).status).toBe(0);
  expect(openCourse(cwd).exercise('ex17').title).toEqual(title);
  expect((await hanamaru(['verify'], { cwd })).status).toBe(0);
});

test.each([
  ['EX1', 'already an exercise ex01'],
  ['ex02', 'already holds: solutions/ex02.key.ts'],
  ['../ex03', 'cannot be an id'],
  ['course', 'cannot be an id'],
])('new %s is refused, and writes nothing', async (id, cause) => {
  const files = { ...exercise('ex01'), 'solutions/ex02.key.ts': '// A draft.' };
  const cwd = tempFolder(files);
  const { status, stderr } = await hanamaru(['new', id], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(contentsOf(cwd)).toEqual(files);
});

test('each new course has a seed of its own, and the schema that its specs point to', async () => {
  const cwd = tempFolder({ 'a/notes.txt': 'Mine.' });
  for (const dir of ['a', 'b']) expect((await hanamaru(['init', dir], { cwd })).status).toBe(0);
  const seeds = ['a', 'b'].map((dir) => hiddenSeed(openCourse(join(cwd, dir))));
  expect(new Set([...seeds, PUBLISHED_SEED]).size).toBe(3);
  const files = contentsOf(join(cwd, 'a'));
  expect(files['notes.txt']).toBe('Mine.');
  expect(files['exercises/ex01.yaml']).toContain(`$schema=../${SPEC_SCHEMA_FILE}`);
  expect(JSON.parse(files[SPEC_SCHEMA_FILE])).toEqual(specJsonSchema());
});

test.each([
  [{ 'package.json': '{}' }, 'already holds: package.json'],
  [exercise('a'), 'already a course'],
])('init refuses a folder whose files are in the way', async (files, cause) => {
  const cwd = tempFolder(files);
  const { status, stderr } = await hanamaru(['init', '.'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(contentsOf(cwd)).toEqual(files);
});

test('the template of every shape is sound in both languages, and its editor knows its keys', async () => {
  const cwd = tempFolder({ 'exercises/course.yaml': 'languages: [en, ja]' });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(ROOT, 'node_modules/ml-matrix'), join(cwd, 'node_modules/ml-matrix'), 'junction');
  for (const shape of Object.keys(SHAPES))
    expect((await hanamaru(['new', `my-${shape}`, shape], { cwd })).status).toBe(0);
  expect(await hanamaru(['verify'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining('All 12') });

  const known = Object.keys(JSON.parse(readFileSync(join(ROOT, 'docs/spec.schema.json'), 'utf8')).properties);
  const specs = readdirSync(join(cwd, 'exercises')).filter((name) => name.startsWith('my-'));
  const used = specs.flatMap((name) => Object.keys(parse(readFileSync(join(cwd, 'exercises', name), 'utf8'))));
  expect(known).toEqual(expect.arrayContaining(used));
  expect((await hanamaru(['new', 'ex99', 'klass'], { cwd })).stderr).toMatch(/no shape "klass".*\n {2}class /s);
});
