// What `.ci/wine` asserts. This file runs on Linux; each check builds on those before it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, cpSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';

const { SCRATCH, WINDOWS_NODE } = process.env;
const COURSE = join(SCRATCH, 'hanamaru');
// A student's folder often has a space in its path, and Japanese.
const EDITION = join(SCRATCH, '演習 week1');
const RIGHT = 'return xs.map((x) => m * x + b);';

/** Through files, because Windows' Node cannot use a Unix pipe. */
function wine(args, cwd) {
  const [input, output, errors] = ['in', 'out', 'err'].map((name) => join(SCRATCH, name));
  const stdio = [input, output, errors].map((path) => openSync(path, 'w+'));
  const { status } = spawnSync('wine', args, { cwd, stdio, timeout: 180_000 });
  stdio.forEach(closeSync);
  const stdout = readFileSync(output, 'utf8');
  return { status, stdout, said: stdout + readFileSync(errors, 'utf8') };
}

const asTeacher = (...args) => wine([WINDOWS_NODE, 'grader/bin.js', ...args], COURSE);
const asStudent = (...args) => wine([WINDOWS_NODE, 'vendor/hanamaru/grader/bin.js', ...args], EDITION);
const expectStatus = ({ status, said }, expected) => assert.equal(status, expected, said);

function answer(body) {
  const source = `export function predict(xs: number[], m: number, b: number) {\n${body}\n}\n`;
  writeFileSync(join(EDITION, 'work/ex01.ts'), source.replaceAll('\n', '\r\n'));
}

function verdictOn(body) {
  answer(body);
  const { stdout, said } = asStudent('check', 'ex01', '--json');
  assert.match(stdout, /^\{/, said);
  return JSON.parse(stdout).exercises[0];
}

function gradesIn(folder) {
  const { students } = JSON.parse(readFileSync(join(SCRATCH, folder, 'results.json'), 'utf8'));
  return students.flatMap(({ id, exercises }) => exercises.map((verdict) => ({ student: id, ...verdict })));
}

const differences = (expected, got) =>
  expected.map((verdict, index) => [verdict, got[index]]).filter(([a, b]) => !isDeepStrictEqual(a, b));

test('an edition is released, and installs', () => {
  expectStatus(asTeacher('release', '../演習 week1', '--through', 'week1'), 0);
  // By Linux's npm, with the packages for Windows: Wine cannot make the link that npm wants.
  const options = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...options], { cwd: EDITION });
});

test('the first check makes a starter, which does not pass', () => {
  assert.match(asStudent('check', 'ex01').said, /work[\\/]ex01\.ts/);
  assert.match(readFileSync(join(EDITION, 'work/ex01.ts'), 'utf8'), /function predict/);
  expectStatus(asStudent('check', 'ex01'), 1);
});

test('a wrong answer gets its line', () => {
  const { status, at } = verdictOn('const ys = [];\nfor (const x of xs)\nys.push(m * x - b);\nreturn ys;');
  assert.deepEqual([status, at?.line], ['failed', 4]);
});

test("the type checker's remark is made", () => {
  const sum = 'let s = 0;\nfor (const x of xs) s += Math.hypot(x, 3);';
  const { remarks } = verdictOn(`${sum}\ns = Math.sin(s, 2);\nreturn xs.map((x) => s + Math.hypot(x, 7));`);
  assert.deepEqual([remarks?.[0].id, remarks?.[0].at.line], ['type-error', 4]);
});

test('try shows prints and variables', () => {
  answer(`const count = xs.length;\nconsole.log('ここ', m);\n${RIGHT}`);
  const tried = asStudent('try', 'ex01');
  expectStatus(tried, 0);
  assert.match(tried.stdout, /ここ \d/);
  assert.match(tried.stdout, /count\s+=?\s*\d/);
});

test('an endless loop is stopped at its limit', () => {
  const tell = 'const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6, start = used();';
  const loop = 'for (let second = 1; ; second++) { while (used() < start + second); console.log(second); }';
  const { status, visible } = verdictOn(tell + loop);
  assert.equal(status, 'timeout');
  assert.match(visible.failures[0].prints, /^1\n(2\n)?$/);
});

test('a slow answer within the limit passes', () => {
  const slowOnce = 'for (globalThis.end ??= Date.now() + 1200; Date.now() < globalThis.end; );';
  assert.equal(verdictOn(slowOnce + RIGHT).status, 'passed');
});

for (const [name, body] of [
  ['on the heap', 'const all = []; for (;;) all.push(new Array(1e6).fill(1.5));'],
  ['outside the heap', 'const kept = new Uint8Array(7e8).fill(1); for (;;) kept[0]++;'],
])
  test(`too much memory ${name} is stopped`, () => {
    const { status, visible } = verdictOn(body);
    assert.deepEqual([status, visible.failures[0].got.reason], ['error', 'memory']);
  });

test('a right answer passes, and so does the zip that handin makes of it', () => {
  assert.equal(verdictOn(RIGHT).status, 'passed');
  const { said } = asStudent('handin', 'week1');
  const zip = join(EDITION, 'handin/week1.zip');
  assert.ok(existsSync(zip), said);
  expectStatus(asTeacher('check', 'ex01', zip), 0);
});

test('the example class gets the same grades as on Linux', () => {
  // The same copy of the course, which got a hidden seed of its own when it was released.
  const places = ['--course', COURSE, '--out', join(SCRATCH, 'linux')];
  execFileSync(process.execPath, ['grader/bin.js', 'grade', 'examples/class', ...places]);
  expectStatus(asTeacher('grade', 'examples/class', '--out', '../windows'), 0);
  assert.ok(gradesIn('linux').some(({ status }) => status === 'passed'));
  assert.deepEqual(differences(gradesIn('linux'), gradesIn('windows')), []);
});

test('with the sheet held open, grade says to close it and changes nothing', () => {
  const files = () => ['results.json', 'grades.csv'].map((name) => readFileSync(join(SCRATCH, 'windows', name)));
  const before = files();
  cpSync(join(COURSE, 'solutions/ex01.ts'), join(COURSE, 'examples/class/newcomer/ex01.ts'));
  const grade = `Z:${WINDOWS_NODE.replaceAll('/', '\\')} grader/bin.js grade examples/class --out ../windows`;
  const refused = wine(['hold-open', '../windows/grades.csv', grade], COURSE);
  expectStatus(refused, 2);
  assert.match(refused.said, /grades\.csv\s+is\s+open\s+in\s+another\s+program/);
  assert.deepEqual(files(), before);
});

test('a course on a network share is graded', () => {
  const share = String.raw`\\server\share`;
  const [bin, course, work] = ['\\grader\\bin.js', '', '\\examples\\class'].map((path) => `${share}\\hanamaru${path}`);
  expectStatus(wine([WINDOWS_NODE, bin, 'grade', work, '--course', course, '--out', `${share}\\shared`], SCRATCH), 0);
  // Under Wine the type checker does not start from a share, so remarks may differ.
  const scoresIn = (folder) => gradesIn(folder).map(({ student, status, score }) => [student, status, score]);
  const withoutNewcomer = scoresIn('shared').filter(([student]) => student !== 'newcomer');
  assert.deepEqual(withoutNewcomer, scoresIn('linux'));
});
