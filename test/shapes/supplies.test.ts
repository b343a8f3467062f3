// Provided files, packages, and files that exercises share.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { INSTALL, succeed } from '../authoring/courses.ts';
import { hanamaru } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { oneExercise, specOf } from '../support/shapes.ts';
import { tinyCourse, unwrapped } from '../support/tiny-course.ts';

const IMPORTS = `import { readFileSync } from 'node:fs';
import { scale } from './lib/scale';
import add, { attempt } from 'adding';`;
const answer = (body = "return add(scale(x), Number(readFileSync('data/base.csv', 'utf8')));") =>
  `${IMPORTS}\nexport function shift(x) { ${body} }`;

const { dir, grade, statusOf } = oneExercise(
  {
    function: 'shift',
    params: { x: 'number' },
    returns: 'number',
    provide: ['lib/scale.ts', 'lib/factor.json', 'data/base.csv'],
    packages: ['adding'],
    mistakes: { doubled: 'Doubled.' },
    cases: [{ args: { x: 1 }, expect: 103 }, { args: { x: 2 } }],
  },
  answer(),
  {
    'exercises/lib/scale.ts':
      "import factor from './factor.json';\nexport const scale = (x: number) => { x.toFixed(); return factor * x; };",
    'exercises/lib/factor.json': '3',
    'exercises/data/base.csv': '100\n',
    'exercises/data/private.csv': 'CONFIDENTIAL',
    'solutions/ex01.key.ts':
      "import { shift } from './ex01';\nexport default { hidden: [{ args: { x: 5 } }], mistakes: { doubled: (x) => shift(2 * x) } };",
    'node_modules/adding/package.json':
      '{ "name": "adding", "version": "1.0.0", "type": "module", "exports": { ".": "./index.js", "./one": "./one.js" } }',
    'node_modules/adding/index.js': `import { createRequire } from 'node:module';
export default (a, b) => a + b;
export const attempt = (name) => createRequire('/')(name);`,
    'node_modules/adding/one.js': 'export const one = 1;',
    'node_modules/other/index.js': 'exports.x = 1;',
  },
);

describe('what a course supplies', () => {
  test('can be imported and read, by a key too', async () => {
    expect(await statusOf(answer())).toBe('passed');
    expect(await statusOf(`import { one } from 'adding/one';\n${answer('return 3 * x + 99 + one;')}`)).toBe('passed');
    expect((await grade(answer('return 6 * x + 100;'))).diagnosis).toEqual({ id: 'doubled', authored: true });
  });

  test.each([
    "readFileSync('./data/base.csv')",
    "readFileSync(new URL('data/base.csv', import.meta.url))",
    "readFileSync(require('path').join(__dirname, 'data', 'base.csv'))",
    "await require('fs/promises').readFile('data/base.csv', 'utf8')",
    "await require('stream/consumers').text(require('fs').createReadStream('data/base.csv'))",
  ])('is found by %s', async (reading) => {
    expect(await statusOf(`const base = Number(${reading});\n${answer('return 3 * x + base;')}`)).toBe('passed');
  });

  test('a large file arrives whole, for each exercise and for a process that replaces a slow one', async () => {
    const bytes = Buffer.from(Array.from({ length: 3_000_000 }, (_, index) => index % 251));
    const sum = `import { readFileSync } from 'node:fs';
      export const double = (x) => readFileSync('big.bin').reduce((sum, byte, at) => sum + byte * (at % x), 0);`;
    const expected = bytes.reduce((total, byte, at) => total + byte * (at % 3), 0);
    const spec = `title: t\ntask: t\nfunction: double\nparams: { x: number }\nreturns: number\nprovide: [big.bin]
cases: [{ args: { x: 3 }, expect: ${expected} }]`;
    const course = tinyCourse({
      ...{ 'exercises/ex01.yaml': spec, 'exercises/ex02.yaml': spec, 'exercises/big.bin': bytes },
      ...{ 'solutions/ex01.ts': sum, 'solutions/ex02.ts': sum, 'solutions/ex01.key.ts': 'export default {};' },
      'work/ex01.ts': `${sum}\nreadFileSync('big.bin').fill(0);`,
      'work/ex02.ts': `${sum}\nawait new Promise((wake) => setTimeout(wake, 400));`,
    });
    expect((await course.run('check')).stdout).toContain('2 of 2 exercises passed');
  });

  test("is always the course's copy", async () => {
    const edited = { 'lib/scale.ts': 'export const scale = (x) => 3 * x + 100;', 'data/base.csv': '0' };
    expect(await statusOf(answer('return scale(x);'), edited)).toBe('failed');
    expect(await grade(answer(), edited)).toMatchObject({ status: 'passed', said: '' });
    const overwriting =
      "const read = () => readFileSync('data/base.csv'); read().fill(48); return 3 * x + Number(read());";
    expect(await statusOf(answer(overwriting))).toBe('passed');
  });

  test("does not stand in for a student's own file of the same name elsewhere", async () => {
    const source = "export { shift } from './mine/index';";
    const files = {
      'mine/index.ts': "export { shift } from './lib/scale';",
      'mine/lib/scale.ts': 'export const shift = (x) => 3 * x + 100;',
    };
    expect(await statusOf(source, files)).toBe('passed');
  });

  test.each([
    "readFileSync('data/private.csv')",
    "readFileSync('../solutions/ex01.ts')",
    "require('fs').writeFileSync('data/base.csv', '0')",
    "require('other')",
    "require('adding/../other')",
    "require('adding/../../solutions/ex01.ts')",
    "attempt('child_process')",
    `attempt('fs').readFileSync(${JSON.stringify(join(dir, 'solutions/ex01.ts'))})`,
  ])('gives no way to %s', async (reaching) => {
    const { status, visible } = await grade(answer(`${reaching}; return 3 * x + 100;`));
    expect([status, visible.failures[0].got.reason]).toEqual(['error', expect.stringMatching(/^refused/)]);
  });

  test("points to the student's line when it throws", async () => {
    expect((await grade(answer('return scale();'))).visible.failures[0].got.at).toEqual({ file: 'ex01.ts', line: 4 });
  });

  test('comes with the edition, and appears in work/ without replacing an edit', async () => {
    const cwd = tempFolder();
    expect((await hanamaru(['release', cwd], { cwd: dir })).stdout).toContain('private.csv');
    expect(existsSync(join(cwd, 'exercises/data/private.csv'))).toBe(false);
    expect((await hanamaru(['check', 'ex01'], { cwd })).stderr).toContain('run: npm install\n');
    await succeed(INSTALL, cwd);
    await hanamaru(['check', 'ex01'], { cwd });
    expect(readFileSync(join(cwd, 'work/data/base.csv'), 'utf8')).toBe('100\n');

    writeFiles(cwd, { 'work/ex01.ts': answer(), 'work/data/base.csv': '0' });
    expect(unwrapped(await succeed('npm run check ex01', cwd))).toContain("base.csv differs from the course's copy");
    expect(readFileSync(join(cwd, 'work/data/base.csv'), 'utf8')).toBe('0');
  });
});

describe('exercises that share a file', () => {
  const part = (name, points) =>
    specOf({
      file: 'ex03',
      points,
      function: name,
      params: { x: 'number' },
      returns: 'number',
      cases: [{ args: { x: 2 } }, { args: { x: 5 } }],
    });
  const [UP, DOWN] = ['export const up = (x) => x + 1;', 'export const down = (x) => x - 1;'];
  const courseWith = (files = {}) =>
    tinyCourse({
      'exercises/course.yaml': 'assignments: { hw: { exercises: [ex03] } }',
      'exercises/ex03a.yaml': part('up', 4),
      'exercises/ex03b.yaml': part('down', 6),
      'solutions/ex03.ts': UP + DOWN,
      ...files,
    });

  test('have one starter, and are checked together or apart', async () => {
    const course = courseWith();
    await course.run('check', 'ex03');
    expect(course.read('work/ex03.ts')).toMatch(/ex03a.*function up.*ex03b.*function down/s);
    const statusesOf = async (id) =>
      JSON.parse((await course.run('check', id, '--json')).stdout).exercises.map(({ status }) => status);
    expect(await statusesOf('3')).toEqual(['missing', 'missing']);

    course.write({ 'work/ex03.ts': UP });
    expect([await statusesOf('ex03'), await statusesOf('ex03a')]).toEqual([['passed', 'error'], ['passed']]);
    expect(unwrapped((await course.run('check', 'ex03')).stdout)).toMatch(
      /ex03a.*Hanamaru.*nothing called down.*Edit work.ex03.ts/,
    );
  });

  test('each earn their own points', async () => {
    const course = courseWith({ 'w/al_4101_901_ex03.ts': UP, 'w/bo_4102_902_Ex3-1.ts': UP + DOWN });
    const { stdout } = await course.grade('hw', 'w');
    expect(course.scores('grades/hw')).toEqual({ 4101: 4, 4102: 10 });
    expect(stdout).not.toContain('match none');
  });
});
