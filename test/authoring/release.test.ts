import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refuseLeaks } from '../../grader/authoring/release/leaks.ts';
import { hanamaru } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { graderFor } from '../support/grading.ts';
import { contentsOf, exercise, THIRD } from './courses.ts';

const SEED = 'a private seed of some length';
const KEY = { 'solutions/course.key.yaml': `seed: ${SEED}` };

const release = (cwd, dir) => hanamaru(['release', dir], { cwd });

async function expectRefusal(cwd, dir, cause, watched = dir) {
  const before = [cwd, watched].map(contentsOf);
  const { status, stderr } = await release(cwd, dir);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect([cwd, watched].map(contentsOf)).toEqual(before);
}

describe('secrets', () => {
  const reworded = `Like this:\n\n\`\`\`ts\n// Divide.\n${THIRD.replace('export ', '').replace(';', ' // Easy.')}\`\`\``;

  test.each([
    ['a starter that is the solver', { spec: { starter: THIRD } }, 'a.yaml holds the code of solutions/a.ts'],
    ['a lesson that quotes it', { spec: { lesson: reworded } }, 'a.yaml holds the code of solutions/a.ts'],
    ['a hint that gives the seed', { spec: { hints: [`Try ${SEED}.`] } }, 'a.yaml holds the hidden seed'],
    ['a generator that ignores its seed', { key: { generate: '() => ({ args: { x: 9 } })' } }, 'hidden cases of a'],
  ])('%s stops the release', async (_name, parts, cause) => {
    await expectRefusal(tempFolder({ ...KEY, ...exercise('a', parts) }), tempFolder(), cause);
  });

  test('a hidden case among the stored answers would stop it', async () => {
    const { course, suiteOf } = graderFor(tempFolder(exercise('a')));
    const suite = await suiteOf('a');
    const files = { 'exercises/answers/a.json': JSON.stringify(suite.hidden.slice(1)) };
    expect(() => refuseLeaks(files, course, [suite], SEED)).toThrow('hidden cases of a');
  });

  test('comments and stray files stay behind', async () => {
    const files = exercise('a');
    files['exercises/a.yaml'] += '# CONFIDENTIAL\npoints: 5 # CONFIDENTIAL\n';
    const strays = { 'exercises/a.yaml.bak': 'CONFIDENTIAL', 'exercises/old/b.yaml': 'CONFIDENTIAL' };
    const dir = tempFolder();
    const { stdout } = await release(
      tempFolder({ ...files, ...strays, 'exercises/course.yaml': '# CONFIDENTIAL' }),
      dir,
    );
    expect(stdout).toMatch(/Left out.*a\.yaml\.bak.*old\/b\.yaml/s);
    expect(contentsOf(dir)['exercises/a.yaml']).toContain('points: 5');
    expect(Object.values(contentsOf(dir)).join().includes('CONFIDENTIAL')).toBe(false);
  });

  test('a short seed, a given signature and a hidden case that is also visible raise no alarm', async () => {
    const spec = { title: 'Thirds 2027', starter: 'export function third(x: number): number {\n}' };
    const files = { ...exercise('a', { spec, key: { hidden: '[{ args: { x: 6 } }]' } }) };
    const cwd = tempFolder({ ...files, 'solutions/course.key.yaml': 'seed: 2027' });
    expect((await release(cwd, tempFolder())).status).toBe(0);
    expect(contentsOf(cwd)['solutions/course.key.yaml']).toBe('seed: 2027');
  });
});

describe('the folder', () => {
  test.each(['.', '..', 'exercises/out', 'solutions/out'])('%s overlaps the course', async (dir) => {
    const parent = tempFolder();
    await expectRefusal(writeFiles(join(parent, 'course'), exercise('a')), dir, 'part of it', parent);
  });

  test.each([
    [{ 'README.md': 'Mine.' }, 'not written by a release: README.md'],
    [{ 'exercises/z.yaml': 'Mine.' }, 'not written by a release: exercises/z.yaml'],
    [{ vendor: 'A file.' }, 'not written by a release: vendor'],
    [{ '.hanamaru-release.json': '{' }, 'is damaged'],
    [exercise('b'), 'has a solutions/ folder'],
  ])('is left as it is when its files are in the way', async (files, cause) => {
    await expectRefusal(tempFolder(exercise('a')), tempFolder(files), cause);
  });

  test('cannot be a file', async () => {
    const cwd = tempFolder({ ...exercise('a'), out: 'Mine.' });
    await expectRefusal(cwd, 'out', 'is a file', cwd);
  });

  test('a link does not lead the edition into the course', async () => {
    const [cwd, dir] = [tempFolder(exercise('a')), tempFolder()];
    symlinkSync(join(cwd, 'exercises'), join(dir, 'exercises'), 'junction');
    await expectRefusal(cwd, dir, 'not written by a release: exercises', cwd);
    symlinkSync(cwd, join(dir, 'link'), 'junction');
    await expectRefusal(cwd, join(dir, 'link'), 'is the course', cwd);
  });

  test('an update changes and removes only what a release wrote', async () => {
    const theirs = { 'work/b.ts': 'Mine.', '.git/HEAD': 'Mine.', 'notes.txt': 'Mine.', 'exercises/notes.txt': 'Mine.' };
    const cwd = tempFolder({ 'exercises/course.yaml': 'language: ja', ...exercise('a'), ...exercise('b') });
    const dir = tempFolder(theirs);
    await release(cwd, dir);
    const seedFile = contentsOf(cwd)['solutions/course.key.yaml'];
    expect(readFileSync(join(dir, 'README.md'), 'utf8')).toContain('解答');

    writeFiles(dir, { 'README.md': 'Edited.' });
    rmSync(join(cwd, 'exercises/b.yaml'));
    writeFiles(cwd, { ...exercise('a', { spec: { title: 'Renamed' } }), ...exercise('c') });
    expect((await release(cwd, dir)).stdout).toContain('README.md');
    expect(contentsOf(dir)).toMatchObject({ ...theirs, 'README.md': 'Edited.' });
    expect(contentsOf(dir)['exercises/a.yaml']).toContain('Renamed');
    const exists = (path) => existsSync(join(dir, 'exercises', path));
    expect(['b.yaml', 'answers/b.json', 'answers/c.json'].map(exists)).toEqual([false, false, true]);
    expect(contentsOf(cwd)['solutions/course.key.yaml']).toBe(seedFile);

    writeFiles(dir, { 'exercises/a.yaml': 'Edited.' });
    writeFiles(cwd, exercise('a'));
    await expectRefusal(cwd, dir, 'exercises/a.yaml');
  });

  test('a receipt cannot have work removed', async () => {
    const [cwd, dir] = [tempFolder(exercise('a')), tempFolder()];
    await release(cwd, dir);
    const files = contentsOf(dir);
    const receipt = JSON.parse(files['.hanamaru-release.json']);
    for (const path of ['work/a.ts', 'exercises/../work/a.ts']) receipt.sha256[path] = receipt.sha256['README.md'];
    writeFiles(dir, { 'work/a.ts': files['README.md'], '.hanamaru-release.json': JSON.stringify(receipt) });
    expect((await release(cwd, dir)).status).toBe(0);
    expect(existsSync(join(dir, 'work/a.ts'))).toBe(true);
  });
});
