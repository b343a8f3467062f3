import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { hiddenSeed, openCourse, PUBLISHED_SEED } from '../../grader/course/course.ts';
import { hanamaru, start } from '../support/cli.ts';
import { ROOT, tempFolder, writeFiles } from '../support/files.ts';
import { contentsOf, copyOf, INSTALL, shell, succeed } from './courses.ts';

let course: string;
let edition: string;
let released = {};
let shipped = {};

beforeAll(async () => {
  course = copyOf('.');
  const target = tempFolder({ ignored: 'dist\nvendor\nwork\n' });
  released = await hanamaru(['release', join(target, 'out')], { cwd: course });
  shipped = contentsOf(join(target, 'out'));

  // A student gets only what git tracks, under ignore rules as unkind as some people's are.
  cpSync(join(ROOT, 'examples/class/carmen/work'), join(target, 'out', 'work'), { recursive: true });
  await succeed('git init -q && git -c core.excludesFile=../ignored add -A', join(target, 'out'));
  edition = tempFolder();
  await succeed(`git checkout-index -a --prefix="${edition}/"`, join(target, 'out'));
  await succeed(INSTALL, edition);
  cpSync(join(ROOT, 'examples/class/carmen/work'), join(course, 'work'), { recursive: true });
});

const inEdition = (args) =>
  start(process.execPath, ['vendor/hanamaru/grader/bin.js', ...args], { cwd: edition }).finished;

test('the course gets a private seed, and is told so', () => {
  expect(released.status).toBe(0);
  expect(released.stdout).toContain('solutions/course.key.yaml');
  expect(hiddenSeed(openCourse(course))).not.toBe(PUBLISHED_SEED);
});

test('nothing private is in the edition', () => {
  const template = readFileSync(join(ROOT, 'grader/authoring/templates/shapes/function/exNN.ts'), 'utf8')
    .split('\n')[1]
    .trim();
  const all = Object.values(shipped).join('\n');
  for (const secret of [hiddenSeed(openCourse(course)), course, ROOT, template, 'tellsMethodsApart', 'sumOfSquares'])
    expect(all.includes(secret), secret).toBe(false);
  expect(Object.keys(shipped).filter((path) => /\.(ts|map)$/.test(path))).toEqual([
    'vendor/hanamaru/grader/course/key-types.ts',
  ]);
});

test('right and wrong work get the verdicts and diagnoses of the full course', async () => {
  const full = JSON.parse((await hanamaru(['check', '--json'], { cwd: course })).stdout);
  expect(JSON.parse((await shell('npm run -s check -- --json', edition)).stdout)).toEqual(full);
  expect(full.exercises.some(({ status }) => status === 'passed')).toBe(true);
  expect(full.exercises.some(({ diagnosis }) => diagnosis?.authored)).toBe(true);
});

test.each(['check ex03', 'check ex13', 'show ex08', 'hint ex03 --lang ja'])('%s prints the same', async (line) => {
  const inCourse = await hanamaru(line.split(' '), { cwd: course });
  expect(await inEdition(line.split(' '))).toEqual({ ...inCourse, stderr: '' });
});

test('watch checks a saved file', async () => {
  const watch = start(process.execPath, ['vendor/hanamaru/grader/bin.js', 'watch', 'ex01'], { cwd: edition });
  onTestFinished(() => void watch.child.kill());
  await expect.poll(() => watch.output.stdout).toContain('Hanamaru!');
  writeFiles(edition, { 'work/ex01.ts': 'export const predict = (xs, m) => xs.map((x) => m * x);' });
  await expect.poll(() => watch.output.stdout).toContain('✗ ex01');
  watch.child.stdin.write('q');
  await watch.finished;
});

test("it offers only a student's commands", async () => {
  expect(Object.keys(JSON.parse(shipped['package.json']).scripts)).toEqual([
    'check',
    'show',
    'hint',
    'try',
    'watch',
    'handin',
  ]);
  const help = (await inEdition(['--help'])).stdout;
  expect(help).toContain('handin');
  expect(help).not.toMatch(/grade |verify|release/);
});

test.each(['verify', 'new ex17', 'release ../other', 'gradescope', 'grade work', 'init other'])(
  '%s is refused',
  async (line) => {
    const { status, stderr } = await inEdition(line.split(' '));
    expect([status, stderr]).toEqual([2, expect.stringContaining("students' edition")]);
  },
);

test.each([
  ['a whole number of many digits', 'params: { n: bigint }\ncases: [{ args: { n: 12345678901234567891 } }]'],
  ['spaces pasted from a web page', 'params:\n\u00A0\u00A0n: bigint\ncases:\u00A0[{ args: { n: 7 } }]'],
])('a spec with %s means the same in the edition', async (_name, keys) => {
  const answer = 'export const next = (n) => n + 1n;';
  const cwd = tempFolder({
    'exercises/ex01.yaml': `title: t\ntask: t\nfunction: next\nreturns: bigint\n${keys}`,
    'solutions/ex01.ts': answer,
  });
  const out = tempFolder({ 'work/ex01.ts': answer });
  expect((await hanamaru(['release', out], { cwd })).stderr).toBe('');
  expect(await hanamaru(['check', 'ex01'], { cwd: out })).toMatchObject({ status: 0, stderr: '' });
});
