import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { start } from '../support/cli.ts';
import { ROOT, tempFolder } from '../support/files.ts';

export const THIRD = 'export function third(x: number): number {\n  return x / 3;\n}\n';

/** The files of a sound exercise, but for the parts given. The key's parts are code. */
export function exercise(id, { spec = {}, solver = THIRD, key = {} } = {}) {
  const parts = {
    counts: '{ practice: 3, hidden: 3 }',
    generate: '(random) => ({ args: { x: random.decimal(10, 99, 3) } })',
    methods: '{ multiplying: (x) => x * (1 / 3) }',
    mistakes: '{ halved: (x) => x / 2 }',
    ...key,
  };
  return {
    [`exercises/${id}.yaml`]: stringify({
      title: 'A third',
      task: 'Return a third of x.',
      function: 'third',
      params: { x: 'number' },
      returns: 'number',
      cases: [{ args: { x: 6 } }],
      mistakes: { halved: 'That is a half.' },
      ...spec,
    }),
    [`solutions/${id}.ts`]: solver,
    [`solutions/${id}.key.ts`]: `export default { ${Object.entries(parts).map((part) => part.join(': '))} };\n`,
  };
}

/** A course of this repository, with the published seed whatever the checkout has. */
export function copyOf(folder) {
  const dir = tempFolder();
  const filter = (path) => !path.endsWith('course.key.yaml');
  for (const name of ['exercises', 'solutions'])
    cpSync(join(ROOT, folder, name), join(dir, name), { recursive: true, filter });
  return dir;
}

/** The text of every file under `dir`, by `/`-separated path. */
export function contentsOf(dir) {
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(dir, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

/** Through a shell, since npm is a script on Windows. */
export const shell = (line, cwd) => start(line, [], { cwd, shell: true }).finished;

export async function succeed(line, cwd) {
  const { status, stdout, stderr } = await shell(line, cwd);
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
