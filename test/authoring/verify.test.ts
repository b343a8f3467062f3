import { beforeAll, describe, expect, test } from 'vitest';
import { widthOf } from '../../grader/report/terminal/layout.ts';
import { hanamaru } from '../support/cli.ts';
import { tempFolder } from '../support/files.ts';
import { exercise, THIRD } from './courses.ts';

const offBy = (error) => `(x) => (x / 3) * (1 + ${error})`;
const TWO_MESSAGES = { mistakes: { halved: 'A half.', other: 'Something else.' } };

/** A program that prints a third to three decimals. */
const printing = (tolerance) => ({
  spec: {
    function: undefined,
    params: undefined,
    returns: undefined,
    program: true,
    tolerance,
    cases: [{ stdin: '2' }],
  },
  solver: "console.log((Number(require('node:fs').readFileSync(0, 'utf8')) / 3).toFixed(3));",
  key: {
    counts: '{ practice: 1, hidden: 1 }',
    generate: '(random) => ({ stdin: String(random.int(10, 9999)) })',
    methods: '{ unrounded: (x) => String(x / 3) }',
    mistakes: '{ halved: (x) => String(Math.floor((x / 3) * 1000) / 1000) }',
  },
});

/** Each exercise has at most one thing wrong with it, and the findings that it must get. */
const FLAWED = {
  sound: [{}, []],
  rounded: [printing({ abs: 0.00051, rel: 0 }), []],
  unrounded: [printing(undefined), ['method-fails']],
  clock: [{ solver: 'export const third = (x) => x / 3 + (performance.now() % 1) * 1e-12;' }, ['reference-varies']],
  noisy: [{ solver: 'export const third = (x) => x / 3 + Math.random() * 1e-6;' }, ['method-fails', 'method-fails']],
  stateful: [{ solver: 'let n = 0; export const third = (x) => x / 3 + n++ * 1e-14;' }, ['reference-varies']],
  unseeded: [{ key: { generate: '() => ({ args: { x: 1 + Math.random() } })' } }, ['generator-varies']],
  solved: [{ spec: { starter: THIRD } }, ['reference-fails', 'starter-scores']],
  partly: [
    { spec: { starter: { en: '// Write it.', ja: 'export const third = (x) => (x > 6 ? x / 3 : 0);' } } },
    ['starter-scores'],
  ],
  constant: [{ solver: 'export const third = () => 2;', key: { methods: '{}' } }, ['constant-passes']],
  unhidden: [{ key: { counts: '{ hidden: 0 }' } }, ['no-hidden-cases']],
  repeated: [{ key: { generate: '(_, { index }) => ({ args: { x: 9 + index } })' } }, ['hidden-are-visible']],
  method: [{ key: { methods: '{ floored: (x) => Math.floor(x / 3) }' } }, ['method-fails']],
  uncaught: [{ key: { mistakes: '{ halved: (x) => (x < 0 ? x / 2 : x / 3) }' } }, ['mistake-passes']],
  twins: [
    { spec: TWO_MESSAGES, key: { mistakes: '{ halved: (x) => x / 2, other: (x) => x * 0.5 }' } },
    ['misdiagnosed'],
  ],
  throwing: [{ key: { mistakes: '{ halved: () => { throw 0; } }' } }, ['misdiagnosed']],
  orphan: [{ spec: TWO_MESSAGES }, ['mistake-without-solver']],
  tight: [{ key: { methods: `{ sloppy: ${offBy(5e-10)} }` } }, ['too-tight']],
  loose: [{ key: { mistakes: `{ halved: ${offBy(5e-9)} }` } }, ['too-loose']],
  squeezed: [
    { key: { methods: `{ sloppy: ${offBy(5e-10)} }`, mistakes: `{ halved: ${offBy(5e-9)} }` } },
    ['too-tight', 'too-loose'],
  ],
  // With these ids, the rare inputs come up on some of the other seeds and not on the course's own.
  lucky: [{ key: { methods: '{ partial: (x) => (x > 96 ? 0 : x / 3) }' } }, ['method-fails']],
  fragile: [{ solver: 'export const third = (x) => (x > 96 ? NaN : x / 3);' }, ['broken-on-other-seed']],
  contradicted: [{ spec: { cases: [{ args: { x: 6 }, expect: 3 }] } }, ['broken']],
  misspelt: [{ spec: { hint: [] } }, ['broken']],
};

const courseOf = (ids, files = {}) => tempFolder(Object.assign(files, ...ids.map((id) => exercise(id, FLAWED[id][0]))));

async function verify(cwd, ...args) {
  const { status, stdout } = await hanamaru(['verify', '--json', ...args], { cwd });
  const { findings, exercises } = JSON.parse(stdout);
  return { status, findings, byId: Object.fromEntries(exercises.map((each) => [each.id, each])) };
}

describe('a course with at most one flaw in each exercise', () => {
  let cwd: string;
  let found = {};
  beforeAll(async () => {
    cwd = courseOf(Object.keys(FLAWED));
    found = await verify(cwd);
  });

  test.each(Object.keys(FLAWED))('%s', (id) => {
    expect(found.byId[id].findings.map(({ kind }) => kind)).toEqual(FLAWED[id][1]);
  });

  test('a broken spec gives status 2, with its file and line', () => {
    expect(found.status).toBe(2);
    expect(found.byId.contradicted.findings[0].text).toMatch(/^exercises\/contradicted\.yaml:\d+: .* gives 2\./);
  });

  test('findings say where the flaw is', () => {
    expect(found.byId.partly.findings[0]).toMatchObject({ language: 'ja', score: 7.5 });
    expect(found.byId.twins.findings[0]).toMatchObject({ name: 'other', diagnosis: 'halved' });
    expect(found.byId.lucky.findings[0].text).toMatch(/^On another seed: .*"partial".*x: 9[6-8]\./s);
  });

  test('margins are multiples of the tolerance', () => {
    expect(found.byId.squeezed.margins.sound.error).toBeCloseTo(0.5, 3);
    expect(found.byId.squeezed.margins.mistake.error).toBeCloseTo(5, 3);
    expect(found.byId.rounded.margins.isRounded).toBe(true);
  });

  test('a suggested tolerance passes, and none is made up where none would', async () => {
    const mended = ['tight', 'loose', 'unrounded'].map((id) => {
      const [parts] = FLAWED[id];
      return exercise(id, { ...parts, spec: { ...parts.spec, tolerance: found.byId[id].suggestion } });
    });
    expect((await verify(tempFolder(Object.assign({}, ...mended)))).status).toBe(0);
    expect(found.byId.squeezed.suggestion).toBeNull();
  });

  test('no tolerance is suggested under which a constant would pass', async () => {
    const files = exercise('unit', {
      spec: { function: 'unit', returns: 'number[]', mistakes: {} },
      solver: 'export const unit = (x) => [Math.cos(x), Math.sin(x)];',
      key: { methods: "{ 'other sign': (x) => [-Math.cos(x), -Math.sin(x)] }", mistakes: '{}' },
    });
    const { unit } = (await verify(tempFolder(files))).byId;
    expect(unit).toMatchObject({ findings: [{ kind: 'method-fails' }], suggestion: null });
  });

  test.each(['en', 'ja'])('the report fits 80 columns in %s', async (language) => {
    const { status, stdout } = await hanamaru(['verify', '--lang', language], { cwd });
    expect(status).toBe(2);
    expect(stdout).toMatch(/✗ squeezed +4\+3 +1 +0\.5× +1 +5×\n/);
    expect(stdout).toContain('tolerance: { abs: 5.1e-4, rel: 0 }');
    expect(Math.max(...stdout.split('\n').map(widthOf))).toBeLessThanOrEqual(80);
  });

  test('one exercise can be verified alone', async () => {
    expect((await verify(cwd, 'sound')).status).toBe(0);
    expect((await verify(cwd, 'tight')).status).toBe(1);
  });
});

test('each text must exist in each language of the course', async () => {
  const both = { en: 'Text', ja: '文' };
  const spec = { title: both, task: 'Shared', hints: [both, { en: 'Hint' }], mistakes: { halved: both } };
  const settings = { 'exercises/course.yaml': 'title: { ja: 題 }\nlanguages: [en, ja]' };
  const { status, findings, byId } = await verify(tempFolder({ ...settings, ...exercise('a', { spec }) }));
  expect(status).toBe(1);
  expect(findings).toMatchObject([{ language: 'en', paths: ['title'] }]);
  expect(byId.a.findings).toMatchObject([
    { language: 'en', paths: ['task'] },
    { language: 'ja', paths: ['task', 'hints[1]'] },
  ]);
});

test('a reference that never ends is stopped before its key can call it', async () => {
  const files = exercise('a', { spec: { limits: { seconds: 0.2 } }, solver: 'export function third() { for (;;); }' });
  files['solutions/a.key.ts'] = "import { third } from './a'; export default { mistakes: { halved: third } };";
  const { status, byId } = await verify(tempFolder(files));
  expect([status, byId.a.findings[0].text]).toEqual([2, expect.stringContaining('solutions/a.ts')]);
});

test('one spec and one reference get findings', async () => {
  const { 'solutions/a.key.ts': _key, ...files } = exercise('a', { spec: { mistakes: {} } });
  const { status, byId } = await verify(tempFolder(files));
  expect(status).toBe(1);
  expect(byId.a.findings.map(({ kind }) => kind)).toEqual(['constant-passes', 'no-hidden-cases']);
});
