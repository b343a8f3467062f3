import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  readBlackboardName,
  readCanvasName,
  readManabaName,
  readMoodleName,
} from '../../grader/downloads/download-names.ts';
import { readLmsDownload } from '../../grader/downloads/lms.ts';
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

test('no name makes a reader throw, or gives an empty id', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearMiss), (name) => {
    for (const read of [readCanvasName, readMoodleName, readBlackboardName, readManabaName])
      for (const { id } of read(name)) expect(id).not.toBe('');
  });
  fc.assert(property, SEEDED);
});

test('a name that was put together is taken apart again', () => {
  const property = fc.property(person, number, number, fileName, fc.boolean(), (name, id, upload, file, late) => {
    const canvas = readCanvasName(`${name}_${late ? 'LATE_' : ''}${id}_${upload}_${file}`);
    expect(canvas).toContainEqual({ id, name, late, upload: Number(upload), file });
    expect(readMoodleName(`${name}_${id}_assignsubmission_file_${file}`)).toEqual([{ id, name, file }]);
    const attempt = '2027-01-02-09-30-00';
    expect(readBlackboardName(`HW_${name}_attempt_${attempt}_${file}`)).toEqual([{ id: `HW_${name}`, attempt, file }]);
  });
  fc.assert(property, SEEDED);
});

test('every file of a download, other than a receipt, goes to one place', async () => {
  const property = fc.asyncProperty(fc.uniqueArray(nearMiss), async (all) => {
    const names = all.filter((name) => !/(00\.txt|_file_?)$|_assignsubmission_[a-z]+$/.test(name));
    const entries = names.map((name) => ({ kind: 'file', name, size: () => 0, read: async () => Buffer.alloc(0) }));
    const { handIns = [], leftOut = [], rest = entries } = (await readLmsDownload(entries, () => false)) ?? {};
    expect(handIns.flatMap(({ folder }) => folder.entries()).length + leftOut.length + rest.length).toBe(names.length);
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
