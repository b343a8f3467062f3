import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './files.ts';

/** In CI, a test that cannot run fails and is not skipped. */
export const IS_CI = Boolean(process.env.CI);

export const BIN = join(ROOT, 'grader/bin.js');

/** The environment of a user who has not chosen a language and did not come through npm. */
function userEnv(env = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD|HANAMARU_LANG|LC_|LANG|FORCE_COLOR)/i.test(name),
  );
  return { ...Object.fromEntries(inherited), LANG: 'en_US.UTF-8', ...env };
}

/** Starts a program. `finished` gives its exit status and all that it printed. */
export function start(command, args, { cwd = ROOT, env = {}, shell = false } = {}) {
  const child = spawn(command, args, { cwd, env: userEnv(env), shell });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const finished = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (status) => resolve({ status, ...output })),
  );
  return { child, output, finished };
}

export const startHanamaru = (args, options) => start(process.execPath, [BIN, ...args], options);
export const hanamaru = (args, options) => startHanamaru(args, options).finished;
