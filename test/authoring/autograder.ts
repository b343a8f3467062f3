import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { start } from '../support/cli.ts';
import { tempFolder, writeFiles } from '../support/files.ts';
import { INSTALL, succeed } from './courses.ts';

/** Sets up a course's `autograder.zip` in a copy of Gradescope's layout. */
export async function unzipAutograder(course) {
  const [root, modes] = [tempFolder(), {}];
  const zip = await yauzl.fromBufferPromise(readFileSync(join(course, 'autograder.zip')), { lazyEntries: true });
  for await (const entry of zip.eachEntry()) {
    modes[entry.fileName] = (entry.externalFileAttributes >>> 16) & 0o777;
    writeFiles(join(root, 'source'), { [entry.fileName]: await buffer(await zip.openReadStreamPromise(entry)) });
  }
  cpSync(join(root, 'source', 'run_autograder'), join(root, 'run_autograder'));
  // The part of setup.sh that follows getting Node.
  await succeed(`${INSTALL} --omit=dev`, join(root, 'source', 'course'));

  async function submit(files) {
    rmSync(join(root, 'submission'), { recursive: true, force: true });
    writeFiles(join(root, 'submission'), files);
    const env = { AUTOGRADER_DIR: root, PATH: dirname(process.execPath) + delimiter + process.env.PATH };
    const { status, stdout, stderr } = await start('bash', ['run_autograder'], { cwd: root, env }).finished;
    const path = join(root, 'results', 'results.json');
    return { status, printed: stdout + stderr, results: existsSync(path) ? readFileSync(path, 'utf8') : undefined };
  }
  return { root, modes, submit };
}
