// Whatever `tsx file.ts` runs, the sandbox runs alike. Each file is run under plain tsx first.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/files.ts';
import { meanAfter, RIGHT, toyCourse } from '../support/toy-course.ts';

const { gradeSource } = toyCourse();
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const ESM = { 'package.json': '{ "type": "module" }' };

function runWithTsx(files, entry) {
  const cwd = tempFolder({ ...files, 'input.txt': '1 2\n4\n' });
  const input = openSync(join(cwd, 'input.txt'), 'r');
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', TSX, entry], {
    cwd,
    stdio: [input, 'pipe', 'pipe'],
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  closeSync(input);
  return stdout || stderr;
}

const SUM = 'export const sum = (xs: number[]) => xs.reduce((a, b) => a + b, 0);';
const USE_SUM = 'export const mean = (xs: number[]) => sum(xs) / xs.length;';

const FUNCTIONS = {
  'an enum, a parameter property and a type error': [
    `enum Start { Zero } class Total { constructor(public value: number) {} } namespace N { export const one = 1; }
     const wrong: string = N.one; export const mean = (xs) => xs.reduce((a, b) => a + b, new Total(Start.Zero).value) / xs.length;`,
  ],
  'top-level await': [`await new Promise((resolve) => setTimeout(resolve, 5)); ${RIGHT.ex01}`, ESM],
  'module.exports': ['module.exports = { mean: (xs) => xs.reduce((a, b) => a + b) / xs.length };'],
  'exports.name and an undeclared variable': [
    'exports.mean = (xs) => { s = 0; for (x of xs) s += x; return s / xs.length; };',
  ],
  'require of an ES module': [`const { sum } = require('./util'); ${USE_SUM}`, { 'util.ts': SUM }],
  'import of a CommonJS module': [
    `import { sum } from './util'; ${USE_SUM}`,
    { 'util.js': 'module.exports = { sum: (xs) => xs.reduce((a, b) => a + b) };' },
  ],
  'import beside module.exports': [
    `import { sum } from './util'; module.exports = { mean: (xs) => sum(xs) / xs.length };`,
    { 'util.ts': SUM },
  ],
  './util.js for util.ts': [`import { sum } from './util.js'; ${USE_SUM}`, { 'util.ts': SUM, ...ESM }],
  './util.ts': [`import { sum } from './util.ts'; ${USE_SUM}`, { 'util.ts': SUM, ...ESM }],
  "a folder's index, re-exporting": [
    `import { sum } from './lib'; ${USE_SUM}`,
    { 'lib/index.ts': "export * from '../util';", 'util.ts': SUM },
  ],
  'a Japanese file name': [`import { sum } from './計算'; ${USE_SUM}`, { '計算.ts': SUM }],
  'a Japanese name from CommonJS': [
    `import { 合計 as sum } from './util'; ${USE_SUM}`,
    { 'util.js': 'exports.合計 = (xs) => xs.reduce((a, b) => a + b);' },
  ],
  'an earlier exercise': [
    `import { scale } from './ex02'; export const mean = (xs) => scale(xs, 1 / xs.length).reduce((a, b) => a + b);`,
    { 'ex02.ts': RIGHT.ex02 },
  ],
  'a cycle of imports': [
    `import { sum } from './util'; export const zero = 0; ${USE_SUM}`,
    {
      'util.ts': "import { zero } from './ex01'; export const sum = (xs) => xs.reduce((a, b) => a + b, zero);",
      ...ESM,
    },
  ],
  'imported types': [
    `import { List } from './types'; import type { No } from 'nowhere'; export const mean = (xs: List) => xs.reduce((a, b) => a + b) / xs.length;`,
    { 'types.ts': 'export type List = number[];' },
  ],
  JSON: [
    `import data from './data.json'; const { zero } = require('./data.json'); ${meanAfter('if (data.zero !== zero) return')}`,
    { 'data.json': '{ "zero": 0 }' },
  ],
  'a dynamic import': [
    `export async function mean(xs) { const { sum } = await import('./util'); return sum(xs) / xs.length; }`,
    { 'util.ts': SUM, ...ESM },
  ],
  createRequire: [
    `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const { sum } = require('./util.cjs'); ${USE_SUM}`,
    { 'util.cjs': 'exports.sum = (xs) => xs.reduce((a, b) => a + b);', ...ESM },
  ],
  'node:assert and structuredClone': [
    `import assert from 'node:assert/strict'; import { ok } from 'assert'; assert.throws(() => ok(false), assert.AssertionError);
     ${meanAfter('assert.deepEqual(structuredClone({ xs, set: new Set([xs]) }), { xs: [...xs], set: new Set([xs]) }); ok(xs instanceof Array)')}`,
  ],
  timers: [
    `import { setTimeout as wait } from 'node:timers/promises'; export async function mean(xs) { await wait(1); await new Promise(setImmediate); performance.now(); return xs.reduce((a, b) => a + b) / xs.length; }`,
  ],
  'new Function and eval': [
    `const add = new Function('a', 'b', 'return a + b'); export const mean = (xs) => xs.reduce((a, b) => add(a, b), eval('1 - 1')) / xs.length;`,
  ],
  'a demonstration that is not run on import': [`${RIGHT.ex01} if (require.main === module) process.exit(1);`],
  'a full-width space and a hashbang': [
    `#!/usr/bin/env tsx\nexport\u3000const mean = (xs) => xs.reduce((a, b) => a + b) / xs.length;`,
  ],
  'an import attribute, and one module imported twice': [
    `import data from './data.json' with { type: 'json' }; import { ok } from 'assert'; import { equal } from 'assert';
     ok(data); equal(data.zero, 0); ${RIGHT.ex01}`,
    { 'data.json': '{ "zero": 0 }', ...ESM },
  ],
  'export = and import = require': [
    `import util = require('./util'); export = { mean: (xs) => util.sum(xs) / xs.length };`,
    { 'util.ts': SUM },
  ],
  'a helper that awaits at its top level': [
    `import { sum } from './util'; ${USE_SUM}`,
    { 'util.ts': `await new Promise((r) => setTimeout(r, 5)); ${SUM}`, ...ESM },
  ],
  'a licence comment': [`${RIGHT.ex01} /*! MIT */`],
  'a default import of compiled CommonJS': [
    `import lib from './lib.cjs'; const { sum } = lib; ${USE_SUM}`,
    { 'lib.cjs': 'exports.__esModule = true; exports.sum = (xs) => xs.reduce((a, b) => a + b);', ...ESM },
  ],
  'deep recursion': [`const down = (n) => (n ? down(n - 1) : 0); ${meanAfter('down(9000)')}`],
};

test.each(Object.entries(FUNCTIONS))('a function with %s', async (_name, [source, files = {}]) => {
  const caller = `import('./ex01.ts').then((m) => (m.mean ?? m.default.mean)([2, 4])).then((mean) => console.log(String(mean)));`;
  expect(runWithTsx({ ...files, 'ex01.ts': source, 'main.ts': caller }, 'main.ts')).toBe('3\n');
  // Nothing that lies nearby has a say.
  const nearby = { 'package.json': '{ broken', 'tsconfig.json': '{ "extends": "./nowhere" }' };
  expect(await gradeSource('ex01', source, { ...files, ...nearby })).toMatchObject({ status: 'passed' });
});

const REPORT = `function report(text) { const xs = text.trim().split(/\\s+/).map(Number); console.log('count = %d', xs.length); process.stdout.write('sum = ' + xs.reduce((a, b) => a + b) + '\\n'); }`;

const PROGRAMS = {
  'readFileSync(0)': [`import * as fs from 'fs'; report(fs.readFileSync(0).toString());`],
  'process.stdin.fd, then process.exit(0)': [
    `report(require('node:fs').readFileSync(process.stdin.fd, { encoding: 'utf-8' })); process.exit(0); console.log('no');`,
  ],
  readSync: [
    `const fs = require('fs'); const b = Buffer.alloc(2); let text = '', n; while ((n = fs.readSync(0, b, 0, 2, null)) > 0) text += b.toString('utf8', 0, n); report(text);`,
  ],
  'readline events': [
    `import readline from 'readline'; const lines = []; readline.createInterface({ input: process.stdin, output: process.stdout }).on('line', (l) => lines.push(l)).on('close', () => { report(lines.join(' ')); process.exit(); });`,
  ],
  'for await over readline': [
    `import { createInterface } from 'node:readline/promises'; import { stdin } from 'node:process'; let text = ''; for await (const line of createInterface({ input: stdin })) text += line + ' '; report(text);`,
    ESM,
  ],
  'process.stdin events': [
    `let text = ''; process.stdin.resume(); process.stdin.setEncoding('utf8'); process.stdin.on('data', (c) => (text += c)); process.stdin.on('end', () => report(text));`,
  ],
  "process.stdin's readable event": [
    `let text = '', c; process.stdin.on('readable', () => { while ((c = process.stdin.read()) !== null) text += c; }).on('end', () => report(text));`,
  ],
  'for await over process.stdin': [
    `(async () => { const chunks = []; for await (const c of process.stdin) chunks.push(c); report(Buffer.concat(chunks).toString()); })();`,
  ],
  'an awaited call in brackets': [
    `await (async () => { let text = ''; for await (const c of process.stdin) text += c; report(text); })();`,
    ESM,
  ],
  'a return at the top level': [`report(require('fs').readFileSync(0, 'utf8')); return;`],
  'stream/consumers': [`import { text } from 'node:stream/consumers'; report(await text(process.stdin));`, ESM],
  'require.main': [`if (require.main === module) report(require('fs').readFileSync(0, 'utf8'));`],
  'import.meta.url': [
    `import fs from 'fs'; import { fileURLToPath } from 'url'; if (process.argv[1] === fileURLToPath(import.meta.url)) report(fs.readFileSync(0, 'utf8'));`,
    ESM,
  ],
  'an exit handler': [`const text = require('fs').readFileSync(0, 'utf8'); process.on('exit', () => report(text));`],
  'an exit inside try, in a loop': [
    `report(require('fs').readFileSync(0, 'utf8')); for (;;) { try { process.exit(0); } catch { console.log('no'); } }`,
  ],
  'a timer left running at exit': [
    `setInterval(() => console.log('no'), 50); report(require('fs').readFileSync(0, 'utf8')); process.exit(0);`,
  ],
  ...(process.platform !== 'win32' && {
    '/dev/stdin': [`report(require('fs').readFileSync('/dev/stdin', 'utf8'));`],
    'fs/promises': [`import { readFile } from 'fs/promises'; readFile('/dev/stdin', 'utf8').then(report);`],
  }),
};

test.each(Object.entries(PROGRAMS))('a program with %s', async (_name, [code, files = {}]) => {
  const source = `${code}\n${REPORT}`;
  expect(runWithTsx({ ...files, 'ex04.ts': source }, 'ex04.ts')).toBe('count = 3\nsum = 7\n');
  expect(await gradeSource('ex04', source, files)).toMatchObject({ status: 'passed' });
});

test('a program starts afresh for each case', async () => {
  const source = `if (globalThis.ran || Math.ran) console.log('again'); globalThis.ran = Math.ran = true; ${RIGHT.ex04}`;
  expect(await gradeSource('ex04', source)).toMatchObject({ status: 'passed' });
});

test.each(['node:child_process', 'lodash', 'node:test'])(
  'an import of %s is refused by name, with its line',
  async (name) => {
    const { status, loadFailure } = await gradeSource('ex01', `\nimport x from '${name}';\n${meanAfter('x')}`);
    expect(status).toBe('error');
    expect(loadFailure).toMatchObject({ reason: 'refused-import', detail: name, at: { file: 'ex01.ts', line: 2 } });
  },
);

test("a throw is traced to the student's own line, in a helper too", async () => {
  const helper = 'type A = 1;\n\nexport function sum(xs) {\n  return xs.total.value;\n}';
  const { visible } = await gradeSource('ex01', `import { sum } from './lib/my helper'; ${USE_SUM}`, {
    'lib/my helper.ts': helper,
  });
  expect(visible.failures[0].got).toMatchObject({ kind: 'threw', at: { file: 'lib/my helper.ts', line: 4 } });
});
