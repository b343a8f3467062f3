import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hanamaru } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { RIGHT, toyCourse } from '../support/toy-course.ts';

test('with every core loaded by other work, 200 right submissions get 200 full scores', async () => {
  for (let core = 0; core < availableParallelism(); core++) {
    const hog = spawn(process.execPath, ['-e', 'const end = Date.now() + 3e5; while (Date.now() < end);'], {
      stdio: 'ignore',
    });
    onTestFinished(() => void hog.kill('SIGKILL'));
  }
  // A tenth of the usual limit, and far more jobs than cores: by the clock, many of these would be late.
  const { dir } = toyCourse({ 'exercises/course.yaml': 'limits: { seconds: 0.2 }' });
  const files = Array.from({ length: 200 }, (_, student) =>
    Object.entries(RIGHT).map(([id, source]) => [`s${student}/${id}.ts`, source]),
  );
  await hanamaru(['grade', tempFolder(Object.fromEntries(files.flat())), '--jobs', '32'], { cwd: dir });
  const { students } = JSON.parse(readFileSync(join(dir, 'grades/results.json'), 'utf8'));
  expect(students.map(({ score }) => score)).toEqual(Array(200).fill(40));
}, 300_000);
