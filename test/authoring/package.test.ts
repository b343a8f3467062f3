import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, tempFolder, writeFiles } from '../support/files.ts';
import { contentsOf, INSTALL, shell, succeed } from './courses.ts';

async function packed() {
  const dir = tempFolder();
  await succeed(`npm pack --ignore-scripts --pack-destination "${dir}"`, ROOT);
  return join(dir, readdirSync(dir)[0]);
}

/** The sources as they are now, with nothing built. */
async function committed() {
  const dir = tempFolder();
  for (const name of ['grader', 'package.json', 'package-lock.json', 'tsconfig.json', 'LICENSE', '.gitignore'])
    cpSync(join(ROOT, name), join(dir, name), { recursive: true });
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await succeed(`git init -q && git add -A && ${git} commit -qm test`, dir);
  return `git+${pathToFileURL(dir)}`;
}

async function courseFrom(source) {
  const home = tempFolder({ 'package.json': '{}' });
  await succeed(`${INSTALL} "${source}"`, home);
  const course = join(tempFolder(), 'my course');
  await succeed(`${join('node_modules', '.bin', 'hanamaru')} init "${course}"`, home);
  await succeed(INSTALL, course);
  return { course, installed: join(home, 'node_modules', 'hanamaru') };
}

test.each([
  ['npm pack', packed],
  ['a git URL', committed],
])('installed from %s, it starts a course that works alone', async (_name, make) => {
  const { course, installed } = await courseFrom(await make());
  const shipped = (dir) => Object.keys(contentsOf(dir)).filter((path) => !path.startsWith('README'));
  expect(shipped(join(course, 'vendor', 'hanamaru')).sort()).toEqual(shipped(installed).sort());
  expect(shipped(installed)).not.toContain('dist/stamp');

  await succeed('npm run new ex02 && npm run verify', course);
  cpSync(join(course, 'solutions', 'ex01.ts'), join(course, 'work', 'ex01.ts'));
  await succeed('npm run check ex01', course);
  await succeed('npm run grade work', course);
  const { students } = JSON.parse(contentsOf(join(course, 'grades'))['results.json']);
  expect(students).toMatchObject([{ score: 10, max: 20 }]);

  const typeCheck = `${join('node_modules', '.bin', 'tsc')} -p solutions`;
  await succeed(typeCheck, course);
  writeFiles(course, { 'solutions/a.key.ts': "export default { method: {} } satisfies import('hanamaru').Key;" });
  expect((await shell(typeCheck, course)).stdout).toMatch(/a\.key\.ts.*'method'/);
});
