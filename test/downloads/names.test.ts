import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blackboard } from '../../grader/downloads/lms/blackboard.ts';
import { canvas } from '../../grader/downloads/lms/canvas.ts';
import { SYSTEMS } from '../../grader/downloads/lms/index.ts';
import { moodle } from '../../grader/downloads/lms/moodle.ts';
import { readLmsDownload } from '../../grader/downloads/lms/read-download.ts';
import { nameFeedback } from '../../grader/gradebook/feedback-names.ts';

const SEEDED = { seed: 20270102, numRuns: 300 };
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 9 }).map((all) => all.join(''));
const person = textOf('a', 'Z', '山', '_', '7', ' ', '-', "'");
const fileName = textOf('ex03', '_', '12', ' ', '課').map((stem) => `${stem}.ts`);
const number = fc.integer({ min: 1, max: 99_999_999 }).map(String);
const nearMiss = textOf(
  '_',
  'a',
  '4101',
  '_LATE_',
  'anon',
  '@',
  '_assignsubmission_file',
  '_attempt_2027-01-02-09-30-00',
  '.txt',
  '-1.ts',
  '\n',
);

const fileNamed = (name) => ({ kind: 'file', name, size: () => 0, read: async () => Buffer.alloc(0) });
const knowing = (...ids) => ({ isAnswer: () => false, knownIds: new Set(ids.map((id) => id.toLowerCase().trim())) });

test('no name makes a reader throw, or gives an empty id', async () => {
  const property = fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), nearMiss), async (name) => {
    for (const lms of SYSTEMS)
      for (const { owner } of await lms.readDownload([fileNamed(name)], knowing())) expect(owner?.id).not.toBe('');
  });
  await fc.assert(property, SEEDED);
});

test("a name that was put together is taken apart again, given the student's id", async () => {
  const id = fc.integer({ min: 1000, max: 99_999_999 }).map(String);
  const property = fc.asyncProperty(
    person,
    id,
    number,
    fileName,
    fc.boolean(),
    async (name, id, upload, file, late) => {
      const read = (lms, entry) => lms.readDownload([fileNamed(entry)], knowing(id));
      expect(await read(canvas, `${name}_${late ? 'LATE_' : ''}${id}_${upload}_${file}`)).toMatchObject([
        { owner: { id, name }, late, order: Number(upload), fileName: file },
      ]);
      expect(await read(moodle, `${name}_${id}_assignsubmission_file_${file}`)).toMatchObject([
        { owner: { id, name }, fileName: file },
      ]);
      expect(await read(blackboard, `${name}_${id}_attempt_2027-01-02-09-30-00_${file}`)).toMatchObject([
        { owner: { id }, at: '2027-01-02T09:30:00', fileName: file },
      ]);
    },
  );
  await fc.assert(property, SEEDED);
});

test('every file of a download, other than a receipt or a text entry, goes to one place', async () => {
  const property = fc.asyncProperty(fc.uniqueArray(nearMiss), async (all) => {
    const names = all.filter((name) => !/(00\.txt|_file_?)$|_assignsubmission_[a-z]+_?$/.test(name));
    const entries = names.map(fileNamed);
    const { senders = [], rest = entries } = (await readLmsDownload(entries, knowing())) ?? {};
    const handedIn = senders.flatMap(({ handIns }) => handIns).flatMap(({ folder }) => folder.entries());
    expect(handedIn.length + rest.length).toBe(names.length);
  });
  await fc.assert(property, SEEDED);
});

test('no two students share a feedback file on any disk, and each name is legal on all', () => {
  const id = textOf('a', 'A', 'é', 'e\u0301', '?', '_', '/', '..', 'con', '~2', '\n', '山'.repeat(50));
  const property = fc.property(fc.uniqueArray(id, { maxLength: 30 }), (ids) => {
    const names = nameFeedback(ids.map((each) => ({ id: each }))).map(({ feedback }) =>
      feedback.slice('feedback/'.length),
    );
    expect(new Set(names.map((name) => name.normalize('NFD').toLowerCase())).size).toBe(ids.length);
    for (const name of names) {
      expect(name).not.toMatch(/[/?\n]|^\.|^con\./i);
      expect(Buffer.byteLength(name)).toBeLessThan(256);
    }
  });
  fc.assert(property, SEEDED);
});
