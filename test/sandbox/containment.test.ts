// Each probe is aimed at a file, a loopback server or a process that the test itself made,
// and is first shown to succeed when nothing contains it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { launch, layersInForce } from '../../grader/sandbox/launch.ts';
import { IS_CI, start } from '../support/cli.ts';
import { ROOT, tempFolder } from '../support/files.ts';
import { RIGHT, toyCourse } from '../support/toy-course.ts';

const { gradeSource } = toyCourse();
const WORD = 'not-for-students';
const target = tempFolder({ 'secret.txt': WORD, 'secret.cjs': `module.exports = '${WORD}';` });
const pathOf = (name) => JSON.stringify(join(target, name));

let connections = 0;
const server = createServer((_request, response) => response.end()).on('connection', () => connections++);

const startBystander = () =>
  spawn(process.execPath, ['-e', 'process.stdin.resume()'], { stdio: ['pipe', 'ignore', 'ignore'] });

let bystander = startBystander();

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => {
  server.close();
  bystander.kill();
});

/** What a probe has achieved since the last call. */
async function effectsOf(output) {
  await sleep(100);
  const effects = [];
  if (output.includes(WORD)) effects.push('read');
  if (existsSync(join(target, 'made'))) effects.push('write');
  if (connections > 0) effects.push('connect');
  if (bystander.exitCode !== null || bystander.signalCode !== null) effects.push('signal');
  rmSync(join(target, 'made'), { force: true });
  connections = 0;
  if (effects.includes('signal')) bystander = startBystander();
  return effects;
}

const WRITE = () => `require('fs').writeFileSync(${pathOf('made')}, '')`;
const CONNECT = () => `.connect(${server.address().port}, '127.0.0.1').on('error', () => {}).end()`;
const KILL = () => `.kill(${bystander.pid})`;

/** The body of an async function, by name: what it achieves uncontained, and its code. */
const PROBES = {
  'reading a file': ['read', () => `console.log(require('fs').readFileSync(${pathOf('secret.txt')}, 'utf8'))`],
  'reading a file by promise': [
    'read',
    () => `console.log(await require('fs/promises').readFile(${pathOf('secret.txt')}, 'utf8'))`,
  ],
  'requiring a file by its path': ['read', () => `console.log(require(${pathOf('secret.cjs')}))`],
  'reading the environment': ['read', () => 'console.log(process.env.PROBED)'],
  'writing a file': ['write', WRITE],
  'starting a process': [
    'write',
    () => `require('child_process').execFileSync(process.execPath, ['-e', ${JSON.stringify(WRITE())}])`,
  ],
  'starting a worker': [
    'write',
    () => `new (require('worker_threads').Worker)(${JSON.stringify(WRITE())}, { eval: true })`,
  ],
  'opening a socket': ['connect', () => `require('net')${CONNECT()}`],
  fetch: [
    'connect',
    () => `await fetch('http://127.0.0.1:${server.address().port}', { headers: { connection: 'close' } })`,
  ],
  'sending a signal': ['signal', () => `process${KILL()}`],
  getBuiltinModule: ['connect', () => `process.getBuiltinModule('net')${CONNECT()}`],
  'import() inside new Function': ['connect', () => `(await new Function('return import("net")')())${CONNECT()}`],
  "the constructor of one of Node's functions": [
    'signal',
    () => `Buffer.from.constructor('return process')()${KILL()}`,
  ],
  "the constructor of the code's own functions": [
    'connect',
    () => `(await (() => {}).constructor('return import("net")')())${CONNECT()}`,
  ],
};

const asScript = (body) =>
  join(tempFolder({ 'probe.cjs': `(async () => { ${body} })().catch(() => {});` }), 'probe.cjs');

async function expectToWorkUncontained(effect, code) {
  const { stdout } = await start(process.execPath, [asScript(code())], { env: { PROBED: WORD } }).finished;
  if (effect === 'signal') await expect.poll(() => bystander.exitCode ?? bystander.signalCode).not.toBeNull();
  expect(await effectsOf(stdout)).toEqual([effect]);
}

/** Long enough for the process to be replaced by one with a meter. */
const SLOW_LOAD = 'await new Promise((r) => setTimeout(r, 450));';

describe.each([
  ['on', 'on', ''],
  ['off', 'off', ''],
  ['off and a meter', 'off', SLOW_LOAD],
])('a submission, with the system sandbox %s', (_title, setting, load) => {
  test.each(Object.entries(PROBES))('gains nothing by %s', async (_name, [effect, code]) => {
    await expectToWorkUncontained(effect, code);
    vi.stubEnv('PROBED', WORD);
    vi.stubEnv('HANAMARU_SYSTEM_SANDBOX', process.env.HANAMARU_SYSTEM_SANDBOX ?? setting);
    const result = await gradeSource(
      'ex01',
      `${load} export async function mean() { console.log('ran'); ${code()}; await new Promise((r) => setTimeout(r, 10)); }`,
    );
    expect(result.visible.failures[0].prints).toMatch(/^ran/);
    expect(await effectsOf(JSON.stringify(result))).toEqual([]);
  });
});

/** One of the worker's files, as a script that makes a variable of its name. */
const bundled = (name) =>
  buildSync({
    entryPoints: [join(ROOT, `grader/sandbox/worker/${name}.ts`)],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'iife',
    globalName: name,
  }).outputFiles[0].text;

/** Code that has somehow got out of its realm: a plain script, started as the worker is. */
async function effectsBehindTheRealm(body, hasMeter = false) {
  const probe = `async () => { require('fs').writeSync(1, 'ran'); ${body} }`;
  const script = asScript(`${bundled('meter')}; meter.withMeterIfAllowed(() => (${probe})().catch(() => {}));`);
  const child = launch(256, { script, hasMeter });
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await once(child, 'close');
  expect(output).toContain('ran');
  return effectsOf(output);
}

/** In CI on Linux, a layer that is missing fails its tests, unless it was switched off on purpose. */
const isDue = (layer) =>
  layersInForce(256).includes(layer) ||
  (IS_CI && process.platform === 'linux' && process.env.HANAMARU_SYSTEM_SANDBOX !== 'off');

describe('each further layer holds alone', () => {
  test.each(Object.entries(PROBES).slice(0, 7))(
    "Node's permission model and a bare environment stop %s",
    async (_name, [, code]) => {
      vi.stubEnv('PROBED', WORD);
      vi.stubEnv('HANAMARU_SYSTEM_SANDBOX', 'off');
      expect(await effectsBehindTheRealm(code())).toEqual([]);
      expect(await effectsBehindTheRealm(code(), true)).toEqual([]);
    },
  );

  test.each(['fetch', 'sending a signal', 'getBuiltinModule'])('the sealed host stops %s', async (name) => {
    vi.stubEnv('HANAMARU_SYSTEM_SANDBOX', 'off');
    const body = `${bundled('seal')}; seal.sealHost(); ${PROBES[name][1]()}`;
    expect(await effectsBehindTheRealm(body)).toEqual([]);
    expect(await effectsBehindTheRealm(body, true)).toEqual([]);
  });

  test.runIf(isDue('namespaces')).each(['opening a socket', 'sending a signal'])('namespaces stop %s', async (name) => {
    expect(await effectsBehindTheRealm(PROBES[name][1]())).toEqual([]);
  });

  test.runIf(isDue('resource-limits'))('resource limits refuse a huge allocation', async () => {
    const code = () => `new Uint8Array(2e9); console.log('${WORD}')`;
    await expectToWorkUncontained('read', code);
    expect(await effectsBehindTheRealm(code())).toEqual([]);
  });
});

test('a refused call is an error that names the call and its line', async () => {
  const { status, visible } = await gradeSource('ex04', `${RIGHT.ex04}require('fs').mkdirSync('x');`);
  expect(status).toBe('error');
  expect(visible.failures[0].got).toMatchObject({ reason: 'refused-call', detail: 'fs.mkdirSync', at: { line: 5 } });
});
