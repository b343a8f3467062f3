import { PassThrough } from 'node:stream';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { describeStop } from '../../grader/sandbox/messages.ts';
import { followMeter } from '../../grader/sandbox/usage.ts';
import { meanAfter, toyCourse } from '../support/toy-course.ts';

const LIMIT_MS = 400;
const casesOf = (count) => JSON.stringify(Array.from({ length: count }, (_, x) => ({ args: { xs: [x] } })));
const spec = `title: t\ntask: t\nfunction: mean\nparams: { xs: "number[]" }\nreturns: number\ncases: ${casesOf(14)}`;
const { gradeSource } = toyCourse({
  'exercises/ex01.yaml': `${spec}\nlimits: { seconds: ${LIMIT_MS / 1000} }`,
});

const computing = (ms) => `const used = () => process.cpuUsage().user + process.cpuUsage().system;
  for (const end = used() + ${ms * 1000}; used() < end; );`;
const waiting = (ms) => `await new Promise((wake) => setTimeout(wake, ${ms}));`;
const meanOnlyAfter = (body) => meanAfter(body).replace('function', 'async function');

describe.each(['on', 'off'])('with the system sandbox %s', (setting) => {
  beforeAll(() => vi.stubEnv('HANAMARU_SYSTEM_SANDBOX', process.env.HANAMARU_SYSTEM_SANDBOX ?? setting));
  afterAll(() => vi.unstubAllEnvs());

  test('code that takes nearly the limit on every case is stopped', async () => {
    const source = meanOnlyAfter(computing(0.75 * LIMIT_MS) + waiting(0.75 * LIMIT_MS));
    const { status, visible, hidden } = await gradeSource('ex01', source);
    expect(status).toBe('timeout');
    // Neither its computing nor its waiting would have come to the limit so soon.
    expect(visible.passed).toBeGreaterThanOrEqual(6);
    expect(visible.passed).toBeLessThan(14);
    expect(hidden.passed).toBe(0);
    expect(describeStop(visible.failures[0].got, {}, 'en')).toMatch(/took more than [45](\.\d)? s together/);
  });

  test('a few heavy cases among many fairly slow ones pass', async () => {
    const source = meanAfter(`if (xs[0] < 5 && xs.length === 1) { ${computing(300)} } else { ${computing(80)} }`);
    expect((await gradeSource('ex01', source)).status).toBe('passed');
  });

  test('a hang after quick cases is blamed on its own case, and keeps its prints', async () => {
    const source = meanAfter("console.log('given', xs[0]); while (xs[0] === 5);");
    const { status, visible } = await gradeSource('ex01', source);
    expect({ status, passed: visible.passed, failed: visible.failed }).toEqual({
      status: 'timeout',
      passed: 5,
      failed: [5],
    });
    expect(visible.failures[0].prints).toBe('given 5\n');
  });

  test('deep recursion fits after a slow step too', async () => {
    const depth = 'const down = (n) => (n ? 1 + down(n - 1) : 0); down(25000)';
    expect((await gradeSource('ex01', `${waiting(350)} ${meanAfter(depth)}`)).status).toBe('passed');
  });
});

test('the hidden cases get only what the visible ones have left', async () => {
  const { visible, hidden } = await gradeSource('ex01', meanAfter(computing(280)));
  expect(visible.passed).toBe(visible.total);
  expect(hidden.failures[0].got).toMatchObject({ reason: 'time', detail: expect.any(String) });
});

test.each([
  ['true readings', '10 500\n20 600\n', [10, 20], 0],
  ['a head start, which the next true reading gives away', '99999 1\n20 600\n', [99999], 1],
  ['a reading that takes time back', '20 600\n0 1\n', [20], 1],
  ['anything else', '10 500\n-1 x\n', [10], 1],
])("a meter's pipe with %s", async (_name, text, times, forgeries) => {
  const [pipe, onUsage, onForgery] = [new PassThrough(), vi.fn(), vi.fn()];
  followMeter(pipe, onUsage, onForgery);
  for (const piece of [text.slice(0, 4), text.slice(4)]) pipe.write(piece);
  await new Promise(setImmediate);
  expect(onUsage.mock.calls.map(([usage]) => usage.processorMs)).toEqual(times);
  expect(onForgery).toHaveBeenCalledTimes(forgeries);
});
