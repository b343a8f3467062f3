// What Node offers is either offered in the sandbox or refused by name. The lists are those of the Node that runs.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/files.ts';
import { meanAfter, toyCourse } from '../support/toy-course.ts';

const { gradeSource } = toyCourse();

const LISTING = `const keys = (object) => { const all = []; for (const key in object) all.push(key); return all; };
  const names = Object.getOwnPropertyNames(globalThis);
  for (const owner of ['process', 'performance', 'console', 'crypto'])
    names.push(...keys(globalThis[owner]).filter((key) => globalThis[owner][key] != null).map((key) => owner + '.' + key));
  for (const module of ['util', 'os', 'fs', 'fs/promises', 'module', 'perf_hooks', 'timers', 'timers/promises'])
    names.push(...Object.keys(require(module)).map((key) => 'require("' + module + '").' + key));
  console.log(JSON.stringify(names.filter((name) => !/\\._|^undefined$|mainModule/.test(name))));`;

test("each of Node's own names exists", async () => {
  const script = `${tempFolder({ 'list.cjs': LISTING })}/list.cjs`;
  const names = JSON.parse(execFileSync(process.execPath, ['--no-warnings', script], { encoding: 'utf8' }));
  expect(names).toEqual(expect.arrayContaining(['btoa', 'process.release', 'performance.mark', 'require("os").EOL']));
  const absent = `[${names.map((name) => `typeof ${name} === 'undefined' && ${JSON.stringify(name)}`)}].filter(Boolean)`;
  const { visible } = await gradeSource('ex01', `export const mean = () => ${absent};`);
  expect(visible.failures[0].got).toEqual({ kind: 'returned', value: [] });
});

test.concurrent.each([
  "process.release.name === 'node' && process.versions.v8.length > 0",
  "atob(btoa('a')) === 'a'",
  "(performance.mark('a'), performance.measure('b', 'a').duration >= 0)",
  '((controller) => (controller.abort(), controller.signal.aborted))(new AbortController())',
  "await new Promise((done) => { setTimeout(done, 1000); AbortSignal.timeout(1).addEventListener('abort', done); })",
  "new URLSearchParams('a=1').get('a') === '1'",
  "new EventTarget().dispatchEvent(new Event('a'))",
  "(await new Blob(['a']).text()) === 'a'",
  '(await new ReadableStream({ start: (to) => to.enqueue(1) }).getReader().read()).value === 1',
  "new DOMException('a', 'AbortError').name === 'AbortError'",
  '/^[\\da-f-]{36}$/.test(crypto.randomUUID())',
  'new FinalizationRegistry(() => {}).register({}, 1) === undefined',
  "require('util').stripVTControlCharacters('a') === 'a'",
  "import.meta.url !== require('url').pathToFileURL(require('fs').realpathSync(process.argv[1])).href",
])('%s holds', async (expression) => {
  const source = meanAfter(`if (!(${expression})) return`).replace('function', 'async function');
  expect(await gradeSource('ex01', source)).toMatchObject({ status: 'passed' });
});

test.concurrent.each([
  ['new MessageChannel()', 'MessageChannel'],
  ['new SharedArrayBuffer(1)', 'SharedArrayBuffer'],
  ['WebAssembly.compile()', 'WebAssembly.compile'],
  ['new Response()', 'Response'],
  ['crypto.subtle.digest()', 'crypto.subtle.digest'],
  ['process.umask()', 'process.umask'],
  ['process.report.getReport()', 'process.report.getReport'],
  ["require('os').userInfo()", 'os.userInfo'],
  ["require('fs').createWriteStream('out.txt')", 'fs.createWriteStream(out.txt)'],
])('%s is refused by name', async (call, name) => {
  const { visible } = await gradeSource('ex01', `\n${meanAfter(call)}`);
  expect(visible.failures[0].got).toMatchObject({ reason: 'refused-call', detail: name, at: { line: 2 } });
});

test('a program may use openStdin and a stream on /dev/stdout', async () => {
  const source = `let text = '';
    process.openStdin().on('data', (chunk) => (text += chunk)).on('end', () => {
      const xs = text.trim().split(/\\s+/).map(Number);
      const out = require('fs').createWriteStream('/dev/stdout');
      out.write('count = ' + xs.length);
      out.end('\\nsum = ' + xs.reduce((a, b) => a + b));
    });`;
  expect(await gradeSource('ex04', source)).toMatchObject({ status: 'passed' });
});
