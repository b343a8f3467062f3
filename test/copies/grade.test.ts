import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hanamaru } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { DISGUISED, ORIGINAL } from './classes.ts';

test('grade lists a copy for staff alone, changes no score, and drops the page when the copy is gone', async () => {
  const dir = tempFolder({
    'class/ann/ex09.ts': ORIGINAL,
    'class/bo/ex09.ts': DISGUISED,
    'other/ex09.ts': 'export const fit = () => 1;',
  });
  const grade = () => hanamaru(['grade', join(dir, 'class'), '--out', join(dir, 'grades'), '--only', 'ex09']);
  const read = (path) => readFileSync(join(dir, 'grades', path), 'utf8');

  expect((await grade()).stdout).toContain('copies.html');
  expect(read('copies.html')).toMatch(/ann.*bo/s);
  expect(read('report.html')).toContain('href="./copies.html"');
  expect(read('feedback/bo.html')).not.toMatch(/\bann\b|copies/);
  expect(JSON.parse(read('results.json')).students.map(({ score }) => score)).toEqual([10, 10]);

  cpSync(join(dir, 'other'), join(dir, 'class/bo'), { recursive: true });
  await grade();
  expect(existsSync(join(dir, 'grades/copies.html'))).toBe(false);
});
