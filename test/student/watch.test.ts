import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHanamaru } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { meanAfter, RIGHT, toyCourse } from '../support/toy-course.ts';

function startWatch(args, env = {}) {
  const { dir } = toyCourse();
  const { child, output, finished } = startHanamaru(['watch', ...args], { cwd: dir, env });
  onTestFinished(() => void child.kill());

  /** Does something, then waits for a whole screen that matches. */
  async function after(action, pattern) {
    output.stdout = '';
    action();
    await vi.waitFor(() => expect(output.stdout).toMatch(new RegExp(`${pattern.source}.*\\[q\\] quit`, 's')), {
      timeout: 60_000,
    });
  }
  const save = (file, source) => () => writeFiles(dir, { [`work/${file}`]: source });
  const press = (key) => () => child.stdin.write(key);
  return { dir, after, save, press, finished };
}

test('it survives mistakes and editors, answers its keys, and moves on', async () => {
  const { dir, after, save, press, finished } = startWatch([]);
  await after(() => {}, /Return the mean.*0 of 4/);
  expect(readFileSync(join(dir, 'work/ex01.ts'), 'utf8')).toContain('export function mean');

  await after(save('ex01.ts', 'export const mean = (;'), /never closed/);
  await after(save('ex01.ts', meanAfter('for (;;);')), /still running after 1 s/);
  await after(press('h'), /still running.*Add them up/);
  await after(press('ｌ'), /Return the mean/);
  const saveByRename = () => {
    save('.ex01.swp', 'export const mean = () => 2;')();
    renameSync(join(dir, 'work/.ex01.swp'), join(dir, 'work/ex01.ts'));
  };
  await after(saveByRename, /same for every input/);
  await after(press('r'), /same for every input/);
  // F2, F3 and Alt+Q hold the letters of keys.
  await after(press('\u001BOQ\u001BOR\u001Bql'), /Return the mean/);
  await after(() => rmSync(join(dir, 'work'), { recursive: true }), /Return the mean/);

  await after(save('ex01.ts', RIGHT.ex01), /Hanamaru!.*Multiply each by k.*1 of 4.*Watching work.ex02\.ts/);
  writeFiles(dir, { 'work/ex03.ts': RIGHT.ex03, 'work/ex04.ts': RIGHT.ex04 });
  await after(save('ex02.ts', RIGHT.ex02), /finished the whole course/);
  press('q')();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});

test('it sees saves in a folder that sends no change events, and stays on a named exercise', async () => {
  const silence =
    "import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module'; fs.watch = () => ({ on() {} }); syncBuiltinESMExports();";
  const preload = pathToFileURL(join(tempFolder({ 'silence.mjs': silence }), 'silence.mjs'));
  const { after, save } = startWatch(['2'], { NODE_OPTIONS: `--import=${preload}` });
  await after(() => {}, /Multiply each by k/);
  await after(save('ex02.ts', RIGHT.ex02), /Hanamaru!.*Watching work.ex02\.ts/);
});
