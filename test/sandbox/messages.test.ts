import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { mark } from '../../grader/judge/marking.ts';
import { parseMessage } from '../../grader/sandbox/protocol.ts';
import { Session } from '../../grader/sandbox/session.ts';

// A process that says it is ready, then says whatever the test likes, and exits.
const fake = vi.hoisted(() => ({ lines: [], isReady: true }));
vi.mock('../../grader/sandbox/reaper.ts', () => ({ endWithGrader: () => () => {} }));
vi.mock('../../grader/sandbox/launch.ts', () => ({
  launch() {
    const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
    const stdio = [...Object.values(streams), new PassThrough()];
    // With an exit code already set, nothing is ever signalled.
    const child = Object.assign(new EventEmitter(), streams, { stdio, pid: process.pid, exitCode: 1, unref() {} });
    child.stdout.on('end', () => child.emit('close'));
    child.stdout.end([...(fake.isReady ? ['{"type":"ready"}'] : []), ...fake.lines, ''].join('\n'));
    return child;
  },
}));

const SETTINGS = { seed: 20270102, numRuns: 400 };
const ANSWER = 7351.25;
const returned = (value) => JSON.stringify({ type: 'outcome', outcome: { kind: 'returned', value } });
const job = {
  bundle: { modules: [], locate: (outcome) => outcome },
  entry: { as: 'module', exports: ['f'] },
  limits: { seconds: 1, outputMB: 1 },
};
const cases = [
  { input: {}, encoded: '[]', tolerance: { abs: 0, rel: 0 }, expected: { kind: 'returned', value: ANSWER } },
];

async function statusAfter(lines) {
  fake.lines = lines;
  const session = new Session(128);
  const run = await session.run(job, ['[]']);
  session.close();
  return mark({ contract: {} }, cases, run).status;
}

const type = fc.constantFrom('outcome', 'done', 'retire', 'ready', 'prints', 'pid', 'passed');
const kind = fc.constantFrom('returned', 'printed', 'threw', 'stopped', 'passed');
const outcome = fc.record(
  { kind, value: fc.jsonValue(), text: fc.jsonValue(), reason: fc.string(), at: fc.jsonValue() },
  { requiredKeys: [] },
);
const line = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json(),
  fc
    .record({ type, outcome, text: fc.jsonValue() }, { requiredKeys: ['type'] })
    .map((message) => JSON.stringify(message)),
  fc.constant(returned(null)),
  // The right answer, cut short.
  fc.nat(returned(ANSWER).length - 1).map((length) => returned(ANSWER).slice(0, length)),
);

test('the fake process can pass, with the right messages', async () => {
  expect(await statusAfter([returned(null), returned(ANSWER), '{"type":"done"}'])).toBe('passed');
});

test('a well-formed message is read whole, and one with any part missing or of another type is refused', () => {
  const at = fc.record({ file: fc.string(), line: fc.integer({ min: 1 }) });
  const wellFormed = fc.oneof(
    fc.record({ type: fc.constant('prints'), text: fc.string() }),
    fc.record({ type: fc.constant('pid'), pid: fc.integer({ min: 2 }) }),
    fc.record({
      type: fc.constant('outcome'),
      outcome: fc.oneof(
        fc.record({ kind: fc.constant('printed'), text: fc.string() }),
        fc.record({ kind: fc.constant('stopped'), reason: fc.constantFrom('time', 'exit') }),
        fc.record({ kind: fc.constant('threw'), message: fc.string(), at }),
      ),
    }),
  );
  /** The message with each of its leaves in turn made a list. */
  const spoilt = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => spoilt(value[key]).map((part) => ({ ...value, [key]: part })))
      : [[value]];

  const property = fc.property(wellFormed, (message) => {
    const text = JSON.stringify(message);
    expect(parseMessage(text)).toEqual(message);
    for (const each of [...spoilt(message), { type: message.type }])
      expect(parseMessage(JSON.stringify(each))).toBeUndefined();
    expect(parseMessage(text.slice(0, -1))).toBeUndefined();
  });
  fc.assert(property, SETTINGS);
});

test('no sequence of messages without the answer yields a pass, a throw or a hang', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => (await statusAfter(lines)) !== 'passed'),
    SETTINGS,
  );
});

test("a process that never starts is the grader's fault, not a verdict", async () => {
  fake.isReady = false;
  await expect(statusAfter([])).rejects.toThrow('Node did not start');
  fake.isReady = true;
});
