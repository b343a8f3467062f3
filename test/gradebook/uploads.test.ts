// An upload holds one assignment's score, for the right people, or nothing is written.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { manabaRows } from '../support/systems.ts';
import { DOUBLE, HALF, perfect, SQUARE, snapshot, tinyCourse, unwrapped, zipOf } from '../support/tiny-course.ts';

const WEEKS = {
  'exercises/course.yaml': 'title: Tiny\nassignments: { week1: { exercises: [ex01] }, week2: { exercises: [ex02] } }',
};
const canvasSheet = (heading, ...grades) =>
  `Student,ID,${heading}\nPoints Possible,,10\n"Abe, Al",4101,${grades[0] ?? ''}\n"Kim, Bo",4102,${grades[1] ?? ''}\n"Student, Test",4999,\n`;
const worksheet = (...rows) => `Identifier,Full name,Email address,Group,Grade,Maximum Grade\n${rows.join('\n')}\n`;
const WEEK1 = { 'w1/abeal_4101_901_ex01.ts': HALF, 'w1/kimbo_LATE_4102_902_ex01.ts': DOUBLE };
const WEEK2 = { 'w2/abeal_4101_911_ex02.ts': SQUARE, 'w2/kimbo_4102_912_ex02.ts': DOUBLE };

const cellsOf = (course, out = 'grades') =>
  course.sheet(`${out}/upload.csv`).flatMap((row) => (row.ID ? [[row.ID, Object.values(row).at(-1)]] : []));
/** The arguments of each command that a refusal offers. */
const commandsIn = (text) =>
  text.match(/(?<=^ {2}npm run ).*/gm).map((line) => line.replace(' -- ', ' ').replaceAll('"', '').split(' '));

describe('where it is unclear which exercises count', () => {
  test("a second week in the first's folder changes nothing, and the commands offered give its own scores", async () => {
    const course = tinyCourse({ ...WEEKS, ...WEEK1, ...WEEK2, 'sheet.csv': canvasSheet('HW 2 (2)') });
    await course.grade('w1', '--only', 'ex01');
    const before = snapshot(join(course.dir, 'grades'));
    const { status, stderr } = await course.grade('w2', '--only', 'ex02', '--roster', 'sheet.csv');
    expect(status).toBe(2);
    expect(snapshot(join(course.dir, 'grades'))).toEqual(before);

    const [named, apart] = commandsIn(stderr);
    for (const [command, out] of [
      [named, 'grades/week2'],
      [apart, 'grades/ex02'],
    ]) {
      expect((await course.run(...command)).status).toBe(0);
      expect(cellsOf(course, out)).toEqual([
        ['4101', '10'],
        ['4102', '0'],
      ]);
      expect(course.results(out).students[1].late).toBeUndefined();
    }
  });

  test('a download with one exercise asks, and --only then settles it, even after a run with no sheet', async () => {
    const course = tinyCourse({ ...WEEK2, 'sheet.csv': canvasSheet('HW 2 (2)') });
    const { stderr } = await course.grade('w2', '--roster', 'sheet.csv');
    expect(stderr).toContain('Nobody handed in ex01');
    expect(existsSync(join(course.dir, 'grades'))).toBe(false);

    await course.grade('w2');
    await course.run(...commandsIn(stderr)[0]);
    expect(cellsOf(course)[0]).toEqual(['4101', '10']);
  });

  test('the exercises that nobody handed in are named truly', async () => {
    const course = tinyCourse({ 'w/abeal_4101_901_ex05.ts': DOUBLE, 'sheet.csv': canvasSheet('HW (1)') });
    const { stderr } = await course.grade('w', '--roster', 'sheet.csv', '--course', ROOT, '--out', 'grades');
    expect(stderr).toContain('Nobody handed in ex01 … ex04, ex06 … ex16.');
  });

  test("another week's download or column is refused", async () => {
    const course = tinyCourse({ ...WEEKS, ...WEEK1, ...WEEK2, 'sheet.csv': canvasSheet('HW 1 (1)') });
    expect(commandsIn((await course.grade('week2', 'w1')).stderr)[0]).toEqual(['grade', 'week1', 'w1']);
    await course.grade('week1', 'w1', '--roster', 'sheet.csv');
    expect((await course.grade('week2', 'w2', '--roster', 'sheet.csv')).stderr).toContain('took the grades of week1');
    course.write({ 'sheet.csv': canvasSheet('Week 1 (3)') });
    expect((await course.grade('week2', 'w2', '--roster', 'sheet.csv')).stderr).toContain('Which column');
    expect(existsSync(join(course.dir, 'grades/week2'))).toBe(false);
  });

  test("a regrade never puts a running total in the first week's column", async () => {
    const course = tinyCourse({ ...WEEK1, ...WEEK2, 'sheet.csv': canvasSheet('HW 1 (1)') });
    await course.grade('w1', '--only', 'ex01', '--roster', 'sheet.csv');
    await course.grade('w2', '--only', 'ex02');
    for (const args of [[], ['--only', 'ex01,ex02']]) expect((await course.run('regrade', ...args)).status).toBe(0);
    expect(existsSync(join(course.dir, 'grades/upload.csv'))).toBe(false);
  });

  test('naming an assignment afterwards does not drop its adjustments in silence', async () => {
    const course = tinyCourse({
      ...WEEKS,
      ...WEEK1,
      'grades/adjustments.csv': 'student,exercise,penalty\n4102,total,50%\n',
    });
    await course.grade('w1', '--only', 'ex01');
    const { stderr } = await course.grade('week1', 'w1');
    expect(stderr).toContain('Copy the rows');
    expect((await course.run(...commandsIn(stderr)[0])).status).toBe(0);
  });
});

test.each([
  ['abeal_4101_901_work.7z', 'only zip and tar'],
  ['abeal_4101_901_work.rar', 'only zip and tar'],
  ['abeal_4101_text.html', 'typed into the LMS'],
])('%s is listed as ungraded, and its cell is left alone', async (name, cause) => {
  const files = { [`w/${name}`]: '?', 'w/kimbo_4102_902_ex01.ts': DOUBLE, 'sheet.csv': canvasSheet('HW (1)', '7') };
  const course = tinyCourse({ ...WEEKS, ...files });
  const { status, stdout } = await course.grade('week1', 'w', '--roster', 'sheet.csv');
  expect([status, unwrapped(stdout)]).toEqual([2, expect.stringContaining(cause)]);
  expect(course.scores('grades/week1')).toEqual({ 4101: null, 4102: 10 });
  expect(cellsOf(course, 'grades/week1')).toEqual([['4102', '10']]);
});

test("Canvas's test student is left out", async () => {
  const course = tinyCourse({ ...WEEK1, 'w1/studenttest_4999_903_ex01.ts': HALF, 'sheet.csv': canvasSheet('HW (1)') });
  expect((await course.grade('w1', '--only', '1', '--roster', 'sheet.csv')).stdout).toContain('2 students: mean 5,');
  expect(course.scores()).toEqual({ 4101: 0, 4102: 10 });
});

test("each member gets their own group's score, also when the worksheet comes later", async () => {
  const course = tinyCourse({
    ...perfect('w/Team A_12_assignsubmission_file'),
    'w/Team B_13_assignsubmission_file/ex01.ts': DOUBLE,
    'sheet.csv': worksheet(
      'Participant 11,Al,,Team A,,20',
      'Participant 12,Bo,,Team B,,20',
      'Participant 13,Cy,,Team A,,20',
    ),
  });
  await course.grade('w', '--roster', 'sheet.csv', '--out', 'together');
  await course.grade('w', '--out', 'later');
  await course.run('regrade', '--roster', 'sheet.csv', '--out', 'later');
  for (const out of ['together', 'later']) {
    expect(course.sheet(`${out}/upload.csv`).map(({ Grade }) => Grade)).toEqual(['20', '10', '20']);
    expect(course.scores(out)).toEqual({ 11: 20, 12: 10, 13: 20 });
  }

  course.write({ 'sheet.csv': course.read('sheet.csv').replace('Cy,,Team A', 'Cy,,Team B') });
  await course.run('regrade', '--roster', 'sheet.csv', '--out', 'later');
  await course.grade('w', '--roster', 'sheet.csv', '--out', 'together');
  for (const out of ['together', 'later']) {
    expect(course.scores(out)).toEqual({ 11: 20, 12: 10, 13: 10 });
    expect(course.read(`${out}/feedback/13.html`)).not.toContain('x * x');
  }
});

describe("Moodle's numbers, which are other people's the next week,", () => {
  const files = {
    'w1/Al Abe_11_assignsubmission_file/ex01.ts': DOUBLE,
    'w1/Bo Kim_12_assignsubmission_file/ex01.ts': HALF,
    'w2/Al Abe_12_assignsubmission_file/ex02.ts': `${SQUARE}// by Al`,
    'w2/Bo Kim_13_assignsubmission_file/ex02.ts': `${DOUBLE}// by Bo`,
  };

  test("never put one student's code on another's page", async () => {
    const course = tinyCourse(files);
    await course.grade('w1');
    await course.grade('w2');
    const { students } = course.results();
    expect(students.map(({ name, score }) => [name, score])).toEqual([
      ['Al Abe', 20],
      ['Bo Kim', 0],
    ]);
    expect(course.read(`grades/${students[1].feedback}`)).not.toContain('by Al');
  });

  test('join nobody in the term: a shared name is reported, and its scores are left open', async () => {
    const course = tinyCourse({ ...WEEKS, ...files });
    await course.grade('week1', 'w1');
    expect((await course.grade('week2', 'w2')).stdout).toContain('Possibly one person');
    const al = course.sheet('grades/term.csv').filter(({ name }) => name === 'Al Abe');
    expect(al.map(({ week1, week2, total }) => [week1, week2, total])).toEqual([
      ['10', '', ''],
      ['', '10', ''],
    ]);
  });

  test("make last week's worksheet an error", async () => {
    const sheet = worksheet('Participant 11,Al Abe,,,,10', 'Participant 12,Bo Kim,,,,10');
    const course = tinyCourse({ ...WEEKS, ...files, 'sheet.csv': sheet });
    expect(await course.grade('week2', 'w2', '--roster', 'sheet.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Bo Kim.*Al Abe/),
    });
  });
});

test('a name that contradicts an id is never the same person', async () => {
  const course = tinyCourse({
    ...perfect('a/01'),
    ...perfect('a/02'),
    'b/01/ex01.ts': HALF,
    'b/02/ex01.ts': HALF,
    'a.csv': 'id,name\n01,Al Abe\n02,Bo Kim\n',
    'b.csv': 'id,name\n01,Cy Ito\n02,Di Lee\n',
  });
  await course.grade('a', '--roster', 'a.csv');
  const { status, stderr } = await course.grade('b', '--roster', 'b.csv');
  expect([status, stderr]).toEqual([2, expect.stringContaining('01 is Al Abe in grades, and Cy Ito in this run')]);
  expect(course.scores()).toEqual({ '01': 20, '02': 20 });
  await course.run(...commandsIn(stderr)[1]);
  expect((await course.run('regrade')).status).toBe(0);
  expect(course.scores()).toEqual({ '01': 20, '01 (2)': 0, '02': 20, '02 (2)': 0 });

  course.write({ 'c.csv': 'id,name\n01,山田 太郎\n02,佐藤 花\n' });
  expect((await course.grade('b', '--roster', 'c.csv')).stderr).toContain('山田 太郎 in this run');
});

test("manaba's workbook, saved as CSV, gives its students and nobody else", async () => {
  const course = tinyCourse({
    'report.zip': await zipOf({ '2600101@ann@ex01.ts': DOUBLE, '2600102@bo@ex01.ts': HALF }),
    'list.csv': Papa.unparse(manabaRows(1, []).map((row) => Object.assign(Array(9).fill(''), row))),
  });
  await course.grade('report.zip', '--only', 'ex01', '--roster', 'list.csv');
  expect(course.scores()).toEqual({ 2600101: 10, 2600102: 0, 2600103: 0, 2600104: 0 });
  expect(course.read('grades/upload.csv')).toMatch(/Ann Abe,10,.*Bo Brown,0,.*Cy Chen,,/s);
});

test('a time in any roster counts, and one that cannot be read costs nothing', async () => {
  const course = tinyCourse({
    'exercises/course.yaml':
      'assignments: { hw: { exercises: [ex01], due: 2027-01-10T23:59-05:00, late: { percentPerDay: 25 } } }',
    ...Object.fromEntries(['al', 'bo', 'cy'].map((id) => [`w/${id}/ex01.ts`, DOUBLE])),
    'list.csv': 'id,submitted\nal,2027-01-11T04:00Z\nbo,2027-01-11 04:00\ncy,1/2/2027 4:00\n',
  });
  expect(unwrapped((await course.grade('hw', 'w', '--roster', 'list.csv')).stdout)).toContain('nothing cy: 1/2/2027');
  expect(course.scores('grades/hw')).toEqual({ al: 10, bo: 7.5, cy: 10 });
  expect(course.read('grades/hw/feedback/bo.html')).toContain('Handed in 1 day late, which costs 25%.');

  course.write({ 'list.csv': 'id,submitted\nal,\nbo,\ncy,\n' });
  await course.grade('hw', 'w', '--roster', 'list.csv');
  expect(course.scores('grades/hw').bo).toBe(10);
});

test("a worksheet in French gives its times and addresses, and keeps the teacher's words", async () => {
  const course = tinyCourse({
    'exercises/course.yaml':
      'assignments: { hw: { exercises: [ex01], due: 2027-01-10T23:59Z, late: { percentPerDay: 10 } } }',
    'w/Al Abe_1_assignsubmission_file/ex01.ts': DOUBLE,
    'sheet.csv': `Identifiant,Nom complet,Courriel,Note,Note maximale,Modifié (remis),Modifié (note),Feedback comments
Participant 1,Al Abe,al@example.fr,,20,"lundi 11 janvier 2027, 09:30",-,[hanamaru] old [/hanamaru] Venez me voir.\n`,
  });
  await course.grade('hw', 'w', '--roster', 'sheet.csv', '--column', 'Note');
  expect(course.sheet('grades/hw/upload.csv')).toMatchObject([
    { Note: '18', 'Feedback comments': expect.stringMatching(/^Venez me voir.\n\[hanamaru\] total 9/) },
  ]);
  expect(course.sheet('grades/term.csv')).toMatchObject([{ id: 'al@example.fr', name: 'Al Abe' }]);
});

test('text typed into Blackboard is ungraded, not 0', async () => {
  const course = tinyCourse({
    'w/HW_al_attempt_2027-01-02-09-30-00.txt': `Name: Al Abe (al)\n\nSubmission Field:\n<p>${DOUBLE}</p>`,
    'w/HW_bo_attempt_2027-01-02-09-30-00.txt':
      'Name: Bo Kim (bo)\n\nSubmission Field:\nThere is no student submission text data.',
  });
  await course.grade('w');
  expect(course.scores()).toEqual({ al: null, bo: 0 });
});

describe('the term sheet', () => {
  async function termOf(files, ...options) {
    const course = tinyCourse({ ...WEEKS, ...files });
    await course.grade('week1', 'w1', ...options);
    await course.grade('week2', 'w2');
    return course
      .sheet('grades/term.csv')
      .map(({ id, week1, week2, total, max }) => [id, week1, week2, total, max].join());
  }

  test('keeps namesakes apart in a week when only one of them hands in', async () => {
    const first = ['secA/abe', 'secA/sato', 'secB/kato', 'secB/sato'].map((path) => [`w1/${path}/ex01.ts`, DOUBLE]);
    const second = ['secA/abe', 'secB/kato', 'secB/sato'].map((path) => [`w2/${path}/ex02.ts`, SQUARE]);
    expect((await termOf(Object.fromEntries([...first, ...second]))).slice(2)).toEqual([
      'secA/sato,10,0,10,20',
      'secB/sato,10,10,20,20',
    ]);
  });

  test('gives no false 0 under anonymous marking', async () => {
    const files = { 'w1/anon_Ab3xY_901_ex01.ts': DOUBLE, 'w2/anon_Kk5mP_902_ex02.ts': SQUARE };
    expect(await termOf(files)).toEqual(['Ab3xY,10,,,20', 'Kk5mP,,10,,20']);
  });

  test('leaves out an assignment that was excused', async () => {
    const files = { 'w1/kimbo_4102_902_ex01.ts': DOUBLE, ...WEEK2, 'sheet.csv': canvasSheet('HW (1)', 'EX') };
    expect(await termOf(files, '--roster', 'sheet.csv')).toEqual(['4101,EX,10,10,10', '4102,10,0,10,20']);
  });
});
