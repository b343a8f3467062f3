import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findCopies } from '../../grader/copies/find.ts';
import { openCourse } from '../../grader/course/course.ts';
import { ROOT } from '../support/files.ts';
import { spec, tinyCourse } from '../support/tiny-course.ts';
import { copiesIn, DISGUISED, listed, ORIGINAL, ordinaryClass } from './classes.ts';

const reference = (path) => readFileSync(join(ROOT, 'solutions', path), 'utf8');
const fit = (code) => ({ 'ex09.ts': code });
const many = (count, files) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`c${at}`, files]));
const courseWith = (files) => openCourse(tinyCourse(files).dir);

describe.each([5, 30, 150, 1000])('in a class of %i', (size) => {
  const others = ordinaryClass(size - 2);

  test('answers written apart are not listed, though the short ones are the same', () => {
    expect(listed(ordinaryClass(size))).toEqual([]);
  });

  test('a copy with other names, layout, comments, types and order is found', () => {
    expect(listed({ ...others, ann: fit(ORIGINAL), bo: fit(DISGUISED) })).toEqual(['ann bo: ex09']);
  });

  test('three with the same code are one cluster', () => {
    const work = { ...ordinaryClass(size - 3), ann: fit(ORIGINAL), bo: fit(DISGUISED), cy: fit(ORIGINAL) };
    expect(listed(work)).toEqual(['ann bo cy: ex09']);
  });

  test('a renamed copy of the reference is found', () => {
    const copy = reference('ex10.ts')
      .replaceAll('sum', 'total')
      .replace(/\/\/.*|;/g, '');
    expect(listed({ ...others, ann: { 'ex10.ts': copy } })).toEqual(['reference ann: ex10']);
  });
});

test.each([
  ['does not compile', DISGUISED.replace('(k<p.length)', '(k<p.length').replace('line")', 'line)')],
  ['is padded with other code', DISGUISED + reference('lib/descent-log.ts')],
])('a copy that %s is found', (_, code) => {
  expect(listed({ ann: fit(ORIGINAL), bo: fit(code) })).toEqual(['ann bo: ex09']);
});

test('a long answer is usual once over a fifth of the class has it', () => {
  expect(copiesIn({ ...ordinaryClass(80), ...many(20, fit(ORIGINAL)) }).leads[0].students).toHaveLength(20);
  expect(listed({ ...ordinaryClass(79), ...many(21, fit(ORIGINAL)) })).toEqual([]);
});

test('the reference is found however many have it, and they are not also pairs', () => {
  const { leads } = copiesIn({ ...ordinaryClass(5), ...many(25, { 'ex10.ts': reference('ex10.ts') }) });
  expect(leads.map(({ isReference, students }) => [isReference, students.length])).toEqual([[true, 25]]);
});

test("a short answer that is the reference's is not listed", () => {
  expect(listed({ ann: { 'ex01.ts': reference('ex01.ts'), 'ex03.ts': reference('ex03.ts') } })).toEqual([]);
});

test('what the reference imports is found, pasted in or imported', () => {
  const library = reference('lib/least-squares.ts');
  const work = { ann: { 'ex13.ts': library + reference('ex13.ts') }, bo: { 'ex13.ts': '', 'util.ts': library } };
  expect(listed(work)).toEqual(['reference ann: ex13', 'reference bo: imported']);
});

test('the same students in several exercises are one lead, whose address does not depend on the others', () => {
  const work = { ann: { ...fit(ORIGINAL), 'ex16.ts': ORIGINAL }, bo: { ...fit(DISGUISED), 'ex16.ts': ORIGINAL } };
  expect(listed(work)).toEqual(['ann bo: ex16 ex09']);
  expect(copiesIn({ ...ordinaryClass(3), ...work }).leads[0].id).toBe(copiesIn(work).leads[0].id);
});

test('members of a group are no pair, but are listed with an outsider who has their code', () => {
  const groups = { ann: { group: 'Team 1' }, bo: { group: 'team 1' }, cy: { group: 'Team 1' } };
  const work = { ann: fit(ORIGINAL), bo: fit(ORIGINAL), cy: fit(DISGUISED) };
  expect(listed(work, groups)).toEqual([]);
  expect(listed({ ...work, di: fit(ORIGINAL) }, groups)).toEqual(['ann bo cy di: ex09']);
});

test("a student's own code in another exercise is no pair, and an earlier week's file is not compared again", () => {
  expect(listed({ ann: { ...fit(ORIGINAL), 'ex16.ts': ORIGINAL } })).toEqual([]);
  const work = { 'ex11.ts': reference('ex12.ts'), 'week3/ex09.ts': ORIGINAL };
  expect(listed({ ann: work, bo: work })).toEqual([]);
});

test.each([
  ['nothing', {}, ['ann bo: ex02']],
  ['the starter', { 'exercises/ex02.yaml': spec('square', `starter: ${JSON.stringify(ORIGINAL)}`) }, []],
  ['a provided file', { 'exercises/ex02.yaml': spec('square', 'provide: [fit.ts]'), 'exercises/fit.ts': ORIGINAL }, []],
])('code that %s explains', (_, files, expected) => {
  const work = { 'ex02.ts': `${ORIGINAL}export const square = (x) => x * x;` };
  expect(listed({ ann: work, bo: work }, {}, courseWith(files))).toEqual(expected);
});

test('exercises that share a file are compared once', () => {
  const course = courseWith({ 'exercises/ex02.yaml': spec('square', 'file: ex01') });
  expect(listed({ ann: { 'ex01.ts': ORIGINAL }, bo: { 'ex01.ts': DISGUISED } }, {}, course)).toEqual([
    'ann bo: ex01+ex02',
  ]);
});

test('the matching lines are marked, and no others', () => {
  const own = 'try { for (const key in globalThis) console.log(typeof key); } catch {}\n';
  const [ann, bo] = copiesIn({
    ann: fit(ORIGINAL),
    bo: fit(`// Mine\n${own}${ORIGINAL}`),
  }).leads[0].likenesses[0].sides();
  const withCode = ORIGINAL.split('\n').flatMap((line, at) => (/\w/.test(line) ? at + 1 : []));
  expect([...ann.files[0].marked]).toEqual(withCode);
  expect([...bo.files[0].marked]).toEqual(withCode.map((line) => line + 2));
  expect(ann.share).toBe(1);
  expect(bo.share).toBeLessThan(1);
});

test('in real grades, only the work that counts is compared, and the results stay as they are', async () => {
  const course = tinyCourse({
    'first/ann/ex02.ts': ORIGINAL,
    'first/bo/ex02.ts': `${DISGUISED} }}`,
    'second/bo/ex02.ts': 'export const square = (x) => x * x;',
  });
  await course.grade('first');
  const results = course.results();
  const { leads } = findCopies(openCourse(course.dir), results);
  expect(leads.map(({ students }) => students.map(({ id }) => id))).toEqual([['ann', 'bo']]);
  expect(results).toEqual(course.results());

  await course.grade('second');
  expect(findCopies(openCourse(course.dir), course.results())).toEqual({ compared: 2, leads: [] });
});

test('the few who answered an exercise are not the whole class', () => {
  const { leads } = copiesIn({ ...ordinaryClass(60), ...many(7, { 'ex16.ts': ORIGINAL }) });
  expect(leads.map(({ students }) => students.length)).toEqual([7]);
});
