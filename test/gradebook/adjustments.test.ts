import { expect, test } from 'vitest';
import { notesByStudent, readAdjustments } from '../../grader/gradebook/adjustments.ts';
import { resultOf } from '../../grader/gradebook/totals.ts';

const course = { ids: ['ex01', 'ex02'], exercise: () => ({ points: 10 }) };
const book = { course: { exercises: course.ids.map((id) => ({ id, max: 10 })) } };
const WEEK = { exercises: course.ids, due: '2027-01-10T23:59:00+09:00', percentPerDay: 10, manual: {} };
const OLD_HEADER = 'student,exercise,override,penalty,reason';
const HEADER = `${OLD_HEADER},bonus,due,comment`;

/** Alice has 4 + 10 points. */
async function adjusted(rows, { header = HEADER, assignment = undefined, at = undefined, first = 4 } = {}) {
  const grades = [first, 10].map((score, index) => ({ id: course.ids[index], status: 'failed', score, max: 10 }));
  const alice = { id: 'alice', name: 'Alice Ito', handIns: [{ at }], grades };
  const read = await readAdjustments('a.csv', Buffer.from(`${header}\n${rows}`), course, assignment);
  return resultOf(alice, book, assignment, notesByStudent(read, [alice]).get('alice'));
}

test.each([
  ['alice,ex01,"7,5",,', 17.5],
  ['Alice Ito,1,,6,', 10],
  ['ALICE,total,,25%,', 10.5],
  ['alice,total,,2,\nalice,ex01,10,,\nalice,合計,,１０％,', 16],
  ['alice,total,0,,', 0],
])('%j gives %d, beside the raw score', async (rows, score) => {
  expect(await adjusted(rows, { header: OLD_HEADER })).toMatchObject({ score, rawScore: 14 });
});

test('a bonus may pass the maximum, and no penalty takes from it', async () => {
  expect((await adjusted('alice,ex01,10,,\nalice,total,,,,3')).score).toBe(23);
  expect((await adjusted('alice,total,,100%,,3')).score).toBe(3);
});

test('an ungraded exercise gets a score only by an override', async () => {
  expect((await adjusted('alice,ex01,,1,', { first: null })).score).toBeNull();
  expect(await adjusted('alice,ex01,6,,', { first: null })).toMatchObject({ score: 16, rawScore: null });
});

test('an item that staff mark is not 0 until it has its points', async () => {
  const assignment = { ...WEEK, manual: { style: 3 } };
  for (const rows of ['', 'alice,style,,,'])
    expect(await adjusted(rows, { assignment })).toMatchObject({ score: null, max: 23, state: 'unfinished' });
  expect(await adjusted('alice,Style,0,,', { assignment })).toMatchObject({ score: 14, state: 'graded' });
  expect(await adjusted('alice,style,2.5,,', { assignment })).toMatchObject({ score: 16.5, rawScore: undefined });
});

test.each([
  ['2027-01-10T23:59:00', '', 14],
  ['2027-01-10T23:59:01', '', 12.6],
  ['2027-01-11T23:59:00', '', 12.6],
  ['2027-01-11T23:59:01', '', 11.2],
  ['2027-01-10T14:59:00Z', '', 14],
  ['2027-01-10T15:00:00Z', '', 12.6],
  ['2027-03-01T00:00:00', '', 0],
  ['2027-01-12T23:59:30', '2027-01-12', 14],
  ['2027-01-13T09:00:00', '2027-01-12T23:59', 12.6],
])('work from %s, with the own deadline %j, gets %d', async (at, due, score) => {
  const result = await adjusted(due && `alice,,,,,,${due}`, { assignment: WEEK, at });
  expect([result.score, result.late]).toEqual([score, score < 14 || undefined]);
});

test.each([
  ['alcie,ex01,1,,', 'Did you mean: alice'],
  ['alice,ex09,1,,', '"ex09" is not an exercise'],
  ['alice,,1,,', '"" is not an exercise'],
  ['alice,ex01,1,1,', 'either override or penalty'],
  ['alice,ex01,,,why', 'changes nothing'],
  ['alice,ex01,100,,', 'from 0 to 10'],
  ['alice,total,,-2,', 'from 0 to 20'],
  ['alice,ex01,1,,\nalice,ex01,2,,', 'row 3: An earlier row already overrides'],
  ['alice,total,,,,,1/2/2027', 'not one certain time'],
  ['alice,total,,,,,2027-01-12', 'no deadline to extend'],
])('%j is refused with the cause', async (rows, cause) => {
  await expect(adjusted(rows)).rejects.toThrow(cause);
});
