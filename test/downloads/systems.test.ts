import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Encoding from 'encoding-japanese';
import { expect, test } from 'vitest';
import {
  DOUBLE,
  HALF,
  NEARLY,
  perfect,
  replaceBytes,
  SQUARE,
  snapshot,
  tinyCourse,
  zipOf,
} from '../support/tiny-course.ts';

const rowsOf = (course) => course.sheet().map(({ id, name, total, state, late }) => [id, name, total, state, late]);

test('a Canvas download is graded, and its gradebook comes back filled in', async () => {
  const gradebook = (taro, kim) =>
    [
      '\uFEFFStudent,ID,SIS User ID,Section,Quiz (1),Exercise 3 (7788)',
      ',,,,,Manual Posting',
      '"    Points Possible",,,,5.00,50.00',
      `"Yamada, Taro",4101,0026,A,3.00,${taro}`,
      `"Kim, Bo",4102,0027,A,,${kim}`,
      '"Excused, Eve",4103,0028,A,,EX',
      '"Absent, Al",4104,0029,A,,7.00',
      '',
    ].join('\r\n');
  const course = tinyCourse({
    'gradebook.csv': gradebook('', '1.00'),
    'submissions.zip': await zipOf({
      'yamadataro_4101_90017_ex01.ts': HALF,
      'yamadataro_4101_90018_util.ts': 'export const two = 0;',
      'yamadataro_LATE_4101_90555_ex01-1.ts': "import { two } from './util'; export const double = (x) => two * x;",
      'yamadataro_LATE_4101_90556_util-1.ts': 'export const two = 2;',
      'yamadataro_4101_90019_ex02.ts': NEARLY,
      'kimbo_4102_90020_work.zip': await zipOf(perfect('work')),
      'excusedeve_4103_90021_ex01.ts': DOUBLE,
      'anon_x7Kq2_90022_essay.docx': '',
    }),
  });
  const unsure = await course.grade('submissions.zip', '--roster', 'gradebook.csv');
  expect(unsure.status).toBe(2);
  expect(unsure.stderr).toMatch(/--column:\s+Quiz \(1\)\s+Exercise 3 \(7788\)/);

  expect((await course.grade('submissions.zip', '--roster', 'gradebook.csv', '--column', 'exercise 3')).status).toBe(0);
  expect(rowsOf(course)).toEqual([
    ['4101', 'Yamada, Taro', '16.67', 'graded', 'late'],
    ['4102', 'Kim, Bo', '20', 'graded', ''],
    ['4103', 'Excused, Eve', '10', 'graded', ''],
    ['4104', 'Absent, Al', '0', 'not-submitted', ''],
    ['x7Kq2', '', '0', 'no-work', ''],
  ]);
  expect(course.student('x7Kq2')).toMatchObject({ notOnRoster: true, unusedFiles: ['essay.docx'] });
  expect(course.read('grades/upload.csv').split('\r\n')).toEqual([
    '\uFEFFStudent,ID,SIS User ID,Section,Exercise 3 (7788)',
    '"    Points Possible",,,,50.00',
    '"Yamada, Taro",4101,0026,A,41.67',
    '"Kim, Bo",4102,0027,A,50',
    '',
  ]);
  expect(course.read('gradebook.csv')).toBe(gradebook('', '1.00'));

  const again = await course.grade('submissions.zip', '--roster', 'grades/upload.csv', '--column', '7788');
  expect(again.stderr).toContain('would be overwritten');
  expect((await course.grade('submissions.zip')).stdout).toContain('upload was out of date');
  expect(existsSync(join(course.dir, 'grades/upload.csv'))).toBe(false);
});

test('a Moodle download is graded, and its worksheet comes back filled in', async () => {
  const worksheet = (...grades) =>
    `ID;フルネーム;評点;最大評点;フィードバックコメント\n参加者5521;山田 太郎;${grades[0]};10,00;"よい\n出来"\n参加者5522;Al_2;${grades[1]};10,00;\n参加者5523;Bo;${grades[2]};10,00;\n参加者5524;山田 太郎;;10,00;\n`;
  const course = tinyCourse({
    'worksheet.csv': worksheet('', '', ''),
    'moodle.zip': await zipOf({
      ...perfect('山田 太郎_5521_assignsubmission_file'),
      '山田 太郎_5521_assignsubmission_onlinetext/onlinetext.html': '',
      'Al_2_5522_assignsubmission_file_/ex02.ts': NEARLY,
      'Bo_5523_assignsubmission_file_ex01.ts': HALF,
    }),
  });
  expect((await course.grade('moodle.zip', '--roster', 'worksheet.csv')).status).toBe(0);
  expect(course.scores()).toEqual({ 5521: 20, 5522: expect.closeTo(20 / 3, 9), 5523: 0, 5524: 0 });
  expect(course.sheet('grades/upload.csv').map((row) => [row.ID, row.評点, row.フィードバックコメント])).toEqual([
    ['参加者5521', '10', 'よい\n出来\n[hanamaru] total 20 / 20: ex01 10 / 10, ex02 10 / 10. [/hanamaru]'],
    [
      '参加者5522',
      '3,33',
      '[hanamaru] total 6.67 / 20: ex01 0 / 10 (missing), ex02 6.67 / 10 (ex02.ts:1: Look at this condition: when exactly should it be true? One small change here makes every visible case pass.). [/hanamaru]',
    ],
    ['参加者5523', '0', '[hanamaru] total 0 / 20: ex01 0 / 10 (You halve it.), ex02 0 / 10 (missing). [/hanamaru]'],
  ]);
});

test("a Blackboard download is graded on each student's latest attempt", async () => {
  const attempt = (id, day) => `Week 3_${id}_attempt_2027-01-0${day}-09-30-00`;
  const course = tinyCourse({
    'bb.zip': await zipOf({
      [`${attempt('tyamada', 2)}_ex01.ts`]: DOUBLE,
      [`${attempt('tyamada', 1)}_ex01.ts`]: HALF,
      [`${attempt('tyamada', 2)}.txt`]: 'Name: Taro Yamada (tyamada)\n',
      [`${attempt('empty', 1)}.txt`]: 'No files',
    }),
  });
  const { stdout } = await course.grade('bb.zip');
  expect(rowsOf(course)).toEqual([
    ['empty', '', '0', 'no-work', ''],
    ['tyamada', 'Taro Yamada', '10', 'graded', ''],
  ]);
  expect(stdout).toContain(`${attempt('tyamada', 1)}_ex01.ts`);
});

test('a manaba download is graded, with a roster from Japanese Excel', async () => {
  const roster =
    '情報処理 名簿,,\r\n\r\nNo,学籍番号,氏名\r\n1,600123,表 太郎\r\n2,2600124,佐藤 花子\r\n3,2600125,欠席 一\r\n,,\r\n';
  const course = tinyCourse({
    'roster.csv': Buffer.from(Encoding.convert(roster, { from: 'UNICODE', to: 'SJIS', type: 'array' })),
    'manaba.zip': await zipOf({
      'report-1/reportlist.xlsx': '',
      'report-1/0600123@s0600123/ex01.ts': DOUBLE,
      'report-1/2600124@s2600124/提出.zip': await zipOf(perfect('課題')),
    }),
  });
  expect((await course.grade('manaba.zip', '--roster', 'roster.csv')).stdout).toContain('report-1/reportlist.xlsx');
  expect(rowsOf(course)).toEqual([
    ['0600123', '表 太郎', '10', 'graded', ''],
    ['2600124', '佐藤 花子', '20', 'graded', ''],
    ['2600125', '欠席 一', '0', 'not-submitted', ''],
  ]);
});

test('clones are matched to the roster by login, and are left as they were', async () => {
  const course = tinyCourse({
    ...perfect('clones/hw-1-alice/work'),
    'clones/hw-1-mary-ann/exercises/ex01.yaml': '',
    ...perfect('clones/hw-1-mary-ann/solutions'),
    'roster.csv': 'name,GitHub username\nAlice,Alice\nAnn,ann\nMary Ann,mary-ann\n',
  });
  const before = snapshot(join(course.dir, 'clones'));
  await course.grade('clones', '--roster', 'roster.csv');
  expect(rowsOf(course)).toEqual([
    ['ann', 'Ann', '0', 'not-submitted', ''],
    ['hw-1-alice', 'Alice', '20', 'graded', ''],
    ['hw-1-mary-ann', 'Mary Ann', '0', 'no-work', ''],
  ]);
  expect(snapshot(join(course.dir, 'clones'))).toEqual(before);
});

test('odd names are kept as written, each with a page of its own', async () => {
  const names = [
    "O'Brien, Zoë (2)",
    "O'Brien, Zoë (2)".normalize('NFD'),
    'group #3',
    '100%',
    'why?',
    'why_',
    '007',
    'Al',
    'al',
    '__proto__',
  ];
  const zip = await zipOf(Object.fromEntries([...names, 'CP93'].map((name) => [`${name}/`, ''])));
  const inCp932 = replaceBytes(zip, 'CP93', [0x95, 0x5c, 0x83, 0x5c]);
  const course = tinyCourse({ 'class.zip': inCp932 });
  await course.grade('class.zip');
  const { students } = course.results();
  expect(students.map(({ id }) => id).sort()).toEqual([...names, '表ソ'].sort());
  for (const { id, feedback } of students)
    expect(course.read(`grades/${feedback}`)).toContain(`<h1>${id.replace("'", '&#39;')}</h1>`);
});

test('a bad part of a zip costs nobody else their grade, and nobody a false 0', async () => {
  const zip = await zipOf({
    ...perfect('alice'),
    'XX/evil/ex01.ts': DOUBLE,
    'Yabsolute/ex01.ts': DOUBLE,
    'corrupt/ex01.ts': `${DOUBLE}// intact`,
    'corrupt/ex02.ts': SQUARE,
    'notzip.zip': 'hello',
    'huge/ex01.ts': DOUBLE + ' '.repeat(5_000_000),
    'empty/': '',
  });
  const damaged = replaceBytes(replaceBytes(replaceBytes(zip, 'XX/', '../'), 'Yabs', '/abs'), 'intact', 'broken');
  const course = tinyCourse({ 'class.zip': damaged, 'cut.zip': zip.subarray(0, 500) });
  const { status, stdout } = await course.grade('class.zip');
  expect(status).toBe(2);
  expect(course.scores()).toEqual({ alice: 20, corrupt: null, empty: 0, huge: 0, notzip: null });
  expect(course.sheet()[1]).toMatchObject({ ex01: '', ex02: '10', total: '', state: 'ungraded' });
  for (const part of ['../evil/ex01.ts', 'absolute/ex01.ts', 'corrupt: ex01.ts: the archive is damaged'])
    expect(stdout).toContain(part);
  expect((await course.grade('cut.zip')).stderr).toContain('cannot be read as a zip');
});
