import { expect, test } from 'vitest';
import { groupFailures } from '../../grader/gradebook/failures.ts';

const FAILED = { id: 'ex01', status: 'failed', score: 0, max: 10, failed: { visible: [0], hidden: [] } };

/** The id and size of each group, in a class with these grades for one exercise. */
function groupsOf(...grades) {
  const students = grades.map((grade, at) => ({ id: `s${at}`, exercises: [{ ...FAILED, ...grade }] }));
  const groups = groupFailures({ course: { exercises: [{ id: 'ex01' }] }, students });
  return Object.fromEntries(groups.map(({ id, students }) => [id, students.length]));
}

test.each([
  ['cause.rounded', { diagnosis: { id: 'rounded' }, remarks: [{ id: 'loop-end' }] }],
  ['remark.loop-end', { remarks: [{ id: 'only-line' }, { id: 'loop-end' }], wrongAnswers: 'a' }],
  ['answers.a', { remarks: [{ id: 'operator' }], wrongAnswers: 'a' }],
  ['timeout', { status: 'timeout', remarks: [{ id: 'still-looping' }] }],
  ['no-load', { status: 'error', failed: undefined }],
  ['hidden', { failed: { visible: [], hidden: [2] } }],
  // The exercise that it imports is in an earlier assignment, so it has no entry to be noted at.
  ['cause.imported-exercise-fails', { diagnosis: { id: 'imported-exercise-fails', name: 'ex00' } }],
])('two students are grouped as %s', (id, grade) => {
  expect(groupsOf(grade, grade)).toEqual({ [`ex01.${id}`]: 2 });
});

test('wrong answers that differ, or that have no digest, make no group', () => {
  expect(groupsOf({ wrongAnswers: 'a' }, { wrongAnswers: 'b' }, {}, {})).toEqual({});
});
