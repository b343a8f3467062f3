import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exercise, THIRD } from '../authoring/courses.ts';
import { hanamaru } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452fffe80', 'hex');

test('verify names bad TeX and each image that cannot be shown, and a student gets by', async () => {
  const spec = {
    lesson: '![Big](big.png) ![Far](https://example.com/a.png) ![Fine](fine.png)',
    task: 'Return **all** of $\\frac{x}{3}$, not $\\frak{$.',
    hints: ['![Gone](gone.png)'],
    mistakes: { halved: 'That is $\\half$. ![Spec](a.yaml)' },
  };
  const images = { 'exercises/fine.png': PNG, 'exercises/big.png': Buffer.alloc(3e6) };
  const cwd = tempFolder({ ...exercise('a', { spec }), ...images });

  const verified = await hanamaru(['verify', '--json'], { cwd });
  expect(verified.status).toBe(1);
  expect(JSON.parse(verified.stdout).exercises[0].findings).toMatchObject([
    { kind: 'bad-image', path: 'lesson', fault: 'too-large' },
    { kind: 'bad-image', path: 'lesson', fault: 'outside' },
    { kind: 'bad-maths', path: 'task', tex: '$\\frak{$' },
    { kind: 'bad-image', path: 'hints[0]', fault: 'missing', image: 'exercises/gone.png' },
    { kind: 'bad-maths', path: 'mistakes.halved', text: expect.stringContaining('\\half') },
    { kind: 'bad-image', path: 'mistakes.halved', fault: 'not-an-image' },
  ]);

  const line = 'Return all of x/3, not $\\frak{$.';
  expect(await hanamaru(['show', 'a'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining(line) });
  await hanamaru(['check', 'a'], { cwd });
  expect(readFileSync(join(cwd, 'work/a.ts'), 'utf8')).toContain(`// ${line}\n`);
  expect((await hanamaru(['hint', 'a'], { cwd })).stdout).toContain('[Gone] <exercises/gone.png>');
});

test('release ships the images of the released exercises, and no others', async () => {
  const cwd = tempFolder({
    ...exercise('a', {
      spec: { lesson: '![A](fig/a.png) ![Gone](fig/gone.png)', hints: [{ ja: '![図](fig/ja.png)' }] },
    }),
    ...exercise('b', { spec: { lesson: '![B](fig/b.png)' } }),
    ...Object.fromEntries(['a', 'ja', 'b', 'unused'].map((name) => [`exercises/fig/${name}.png`, PNG])),
    'exercises/course.yaml': 'assignments: { week1: { exercises: [a] }, week2: { exercises: [b] } }',
  });
  const dir = tempFolder();
  expect((await hanamaru(['release', dir, '--through', 'week1'], { cwd })).status).toBe(0);
  expect(readdirSync(join(dir, 'exercises/fig')).sort()).toEqual(['a.png', 'ja.png']);
  expect(readFileSync(join(dir, 'exercises/fig/a.png'))).toEqual(PNG);
});

test('an image that holds the reference stops the release', async () => {
  const cwd = tempFolder({
    ...exercise('a', { spec: { lesson: '![A](a.svg)' } }),
    'exercises/a.svg': `<svg><text>${THIRD}</text></svg>`,
  });
  const dir = tempFolder();
  const { status, stderr } = await hanamaru(['release', dir], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('a.svg holds the code of solutions/a.ts')]);
  expect(readdirSync(dir)).toEqual([]);
});
