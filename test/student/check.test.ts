import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { widthOf } from '../../grader/report/terminal/layout.ts';
import { copyOf } from '../authoring/courses.ts';
import { hanamaru, start } from '../support/cli.ts';
import { ROOT, tempFolder, writeFiles } from '../support/files.ts';
import { unwrapped } from '../support/tiny-course.ts';
import { meanAfter, RIGHT, toyCourse } from '../support/toy-course.ts';

const ESC = '\u001B';

/** The bundled course, away from this checkout's own `work/`. */
const bundledCourse = (files = {}) => writeFiles(copyOf('.'), files);

const RAW_ERRORS = 'export const mse = (xs, ys, m, b) => xs.reduce((sum, x, i) => sum + ys[i] - (m * x + b), 0);';

test('the first check makes the work file and shows the task; later ones never overwrite it', async () => {
  const cwd = bundledCourse();
  const first = await hanamaru(['check', 'ex03'], { cwd });
  expect(first.status).toBe(1);
  expect(first.stdout).toMatch(/Task\n.*mean squared error.*Made work.ex03\.ts.*npm run check ex03/s);
  expect(readFileSync(join(cwd, 'work/ex03.ts'), 'utf8')).toContain('export function mse(');

  writeFiles(cwd, { 'work/ex03.ts': RAW_ERRORS });
  const [en, ja] = await Promise.all(
    ['en', 'ja'].map((language) => hanamaru(['check', '3'], { cwd, env: { HANAMARU_LANG: language } })),
  );
  expect(unwrapped(en.stdout)).toContain('+1 and −1 add up to 0');
  expect(ja.stdout).toContain('打ち消し');
  expect(readFileSync(join(cwd, 'work/ex03.ts'), 'utf8')).toBe(RAW_ERRORS);
});

test.each(['en', 'ja'])(
  'all that the course prints in %s fits 80 columns, with no colour in a pipe',
  async (language) => {
    const cwd = bundledCourse();
    cpSync(join(ROOT, 'examples/class/ben'), join(cwd, 'work'), { recursive: true });
    const ids = Array.from({ length: 16 }, (_, index) => String(index + 1));
    let printed = '';
    for (const [expected, ...args] of [
      [1, 'check'],
      [0, '--help'],
      [1, 'check', '10'],
      [1, 'check', '13'],
      [1, 'check', '16'],
      [0, 'hint', '8'],
      ...ids.map((id) => [0, 'show', id]),
    ]) {
      const { status, stdout, stderr } = await hanamaru([...args, '--lang', language], { cwd });
      expect({ args, status, stderr }).toEqual({ args, status: expected, stderr: '' });
      printed += stdout;
    }
    expect(printed.split('\n').length).toBeGreaterThan(500);
    expect(
      printed.split('\n').filter((line) => widthOf(line) > 80 || line.includes(ESC) || /\*\*[^ ,]/.test(line)),
    ).toEqual([]);
  },
);

test("a failure draws the student's line beside the right one", async () => {
  const cwd = bundledCourse({ 'work/ex09.ts': 'export const fit = (xs, ys) => ({ m: 0, b: ys[0] });' });
  const { stdout } = await hanamaru(['check', '9'], { cwd });
  expect(stdout).toMatch(/\|.*x x x x/);
  expect(stdout).toMatch(/\|.*\.\.\./);
  expect(stdout).toContain('o data   . the right line   x your line');
});

describe('in a small course', () => {
  const run = (files, args, options = {}) => hanamaru(args, { cwd: toyCourse(files).dir, ...options });

  test('passing work gets its hanamaru, and the next step', async () => {
    const { status, stdout } = await run({ 'work/ex01.ts': RIGHT.ex01 }, ['check', 'ex01.ts']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/8 of 8 cases passed.*Hanamaru!.*npm run check ex02/s);
  });

  test('a failure shows the input, the place, both values with enough digits, the allowed error and the prints', async () => {
    const spec =
      'title: t\ntask: t\nfunction: f\nparams: { x: number }\nreturns: number[]\ntolerance: { abs: 1e-15, rel: 0 }\ncases: [{ args: { x: 2 } }]';
    const files = { 'exercises/ex05.yaml': spec, 'solutions/ex05.ts': 'export const f = (x) => [0, x];' };
    const { stdout } = await run(
      { ...files, 'work/ex05.ts': 'export const f = (x) => (console.log("hi"), [0, x + 1e-13]);' },
      ['check', '5'],
    );
    expect(stdout.replace(/ +/g, ' ')).toMatch(
      /x 2\n expected \[0, 2\]\n yours \[0, 2.0000000000001\]\n differs f\(…\)\[1\] is 2.0000000000001, not 2\n allowed error ±1e-15\n you printed hi/,
    );
  });

  test("a throw shows the student's line and no stack trace", async () => {
    const { stdout, stderr } = await run(
      { 'work/ex01.ts': '// mean\nexport function mean(xs) {\n  return total / 2;\n}' },
      ['check', '1'],
    );
    expect(stdout).toMatch(/total is not defined.*ex01.ts:3.*> 3 \| {3}return total \/ 2;/s);
    expect(stdout + stderr).not.toMatch(/^\s+at |worker|node:/m);
  });

  test('terminal escapes in a log, an error or a value stay text', async () => {
    const source = `export function mean(xs) { console.log('${ESC}[2J\u009B1m'); throw new Error('${ESC}]0;x\u0007'); }`;
    const files = {
      'work/ex01.ts': source,
      'work/ex02.ts': `export const scale = () => ({ '${ESC}[31m': '\u009B' });`,
    };
    for (const args of [
      ['check', '1'],
      ['check', '2'],
      ['check', '--json'],
    ]) {
      const { stdout } = await run(files, args);
      expect(stdout).toContain('\\u001b');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });

  test('with no id, it shows progress, and makes no file', async () => {
    const { dir } = toyCourse({ 'work/ex01.ts': RIGHT.ex01, 'work/ex03.ts': 'export const span = (;' });
    const { status, stdout } = await hanamaru(['check'], { cwd: join(dir, 'work') });
    expect(status).toBe(1);
    expect(stdout).toMatch(/✓ ex01.*- ex02.*not started.*! ex03.*1 of 4 exercises passed.*npm run check ex02/s);
    expect(existsSync(join(dir, 'work/ex02.ts'))).toBe(false);
  });

  test('--json prints one student record, with nothing hidden in it', async () => {
    const { stdout } = await run({ 'work/ex01.ts': RIGHT.ex01, 'work/ex02.ts': 'export const scale = () => {};' }, [
      'check',
      '--json',
    ]);
    const exercises = [
      { id: 'ex01', status: 'passed', score: 10, max: 10 },
      { status: 'failed', diagnosis: { id: 'nothing-returned' } },
      { status: 'missing' },
      {},
    ];
    expect(JSON.parse(stdout)).toMatchObject({ id: 'work', score: 10, max: 40, exercises });
    expect(stdout).not.toContain('hidden');
  });

  test('a path is relative to where npm was typed, and names a file or a folder', async () => {
    const { dir } = toyCourse();
    const env = {
      npm_lifecycle_event: 'check',
      INIT_CWD: tempFolder({ 'mine/try.ts': RIGHT.ex01, 'mine/ex02.ts': RIGHT.ex02 }),
    };
    for (const args of [['1', 'mine/try.ts'], ['2', 'mine'], ['mine/ex02.ts']]) {
      expect(await hanamaru(['check', ...args], { cwd: dir, env })).toMatchObject({ status: 0 });
    }
  });

  test.each([[['1']], [['1', 'work/ex01.ts']], [['1', '.']]])(
    'the reference is out of reach of check %j',
    async (args) => {
      const { status, stdout } = await run({ 'work/ex01.ts': "export { mean } from '../solutions/ex01';" }, [
        'check',
        ...args,
      ]);
      expect(status).toBe(1);
      expect(stdout).toContain('"../solutions/ex01" cannot be imported');
    },
  );

  test('cached answers follow the reference and the key', async () => {
    const { dir } = toyCourse({ 'work/ex01.ts': meanAfter('if (xs.length > 8) return 0') });
    const status = async () => (await hanamaru(['check', '1'], { cwd: dir })).status;
    expect([await status(), await status()]).toEqual([0, 0]);
    writeFiles(dir, { 'solutions/ex01.key.ts': "export { default } from '../more';", 'more.ts': 'export default {};' });
    expect(await status()).toBe(0);
    writeFiles(dir, { 'more.ts': 'export default { generate: () => ({ args: { xs: Array(9).fill(1) } }) };' });
    expect(await status()).toBe(1);
    writeFiles(dir, { 'solutions/ex01.ts': meanAfter('if (xs.length > 8) return 0') });
    expect(await status()).toBe(0);
  });

  test('each hint command reveals one more', async () => {
    const { dir } = toyCourse();
    const hint = async () => (await hanamaru(['hint', '1'], { cwd: dir })).stdout;
    expect(await hint()).not.toContain('Divide');
    expect(await hint()).toMatch(/Add them up.*Divide by the count.*last hint/s);
  });

  test.each([
    [{}, [], { LANG: 'ja_JP.UTF-8' }, '課題'],
    [{ 'exercises/course.yaml': 'language: en' }, [], { LANG: 'ja_JP.UTF-8' }, 'Task'],
    [{ 'exercises/course.yaml': 'language: en' }, [], { HANAMARU_LANG: 'ja' }, '課題'],
    [{}, ['--lang', 'en'], { HANAMARU_LANG: 'ja' }, 'Task'],
  ])(
    'the language comes from the option, the variable, the course, then the system (%#)',
    async (files, args, env, word) => {
      expect((await run(files, ['show', '1', ...args], { env })).stdout).toContain(word);
    },
  );

  test.each(['--lang ja', '--course .'])(
    '%s, kept by npm for itself, is an error and not a silent default',
    async (option) => {
      const { status, stderr } = await start(`npm run check ex01 ${option}`, [], { shell: true }).finished;
      expect([status, stderr]).toEqual([2, expect.stringContaining(`npm kept ${option.split(' ')[0]} for itself`)]);
    },
  );

  test('NO_COLOR wins over FORCE_COLOR', async () => {
    expect((await run({}, ['show', '1'], { env: { FORCE_COLOR: '1', NO_COLOR: '' } })).stdout).toContain(ESC);
    expect((await run({}, ['show', '1'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain(ESC);
  });

  test.each([
    [['check', 'ex9'], {}, 'Did you mean one of these? ex01'],
    [['check', '1', 'nowhere'], {}, 'There is no file or folder'],
    [['chekc'], {}, 'Try: check'],
    [['check', '--jsno'], {}, 'There is no option --jsno'],
    [['check', '--lang', 'fr'], {}, 'Use en or ja'],
    [['check', '--course'], {}, '--course needs a value'],
    [['show', '1', '2'], {}, 'Usage: npm run show [ID]'],
  ])('the wrong call %j is explained, with exit status 2', async (args, env, message) => {
    const { status, stderr } = await run({}, args, { env });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
