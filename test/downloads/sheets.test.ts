import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readTime } from '../../grader/base/time.ts';
import { readRoster } from '../../grader/downloads/sheets/roster.ts';
import { takeAttendance } from '../../grader/gradebook/attendance.ts';
import { fillSheet } from '../../grader/gradebook/upload.ts';

const rosterOf = (text, named = undefined) => readRoster('r.csv', Buffer.from(text), { named, likely: [] });
const peopleIn = async (text) => (await rosterOf(text)).members.map(({ id, name }) => [id, name]);

describe('a roster', () => {
  const clean = 'id,name\n007,山田 太郎\nal,"Smith, Al"\n';
  const people = [
    ['007', '山田 太郎'],
    ['al', 'Smith, Al'],
  ];

  test.each([
    ['a BOM and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16 and tabs', Buffer.from('\uFEFFid\tname\r\n007\t山田 太郎\r\nal\tSmith, Al\r\n', 'utf16le')],
    ['semicolons under a title', 'sep=;\nClass A, spring\n\nStudent ID;Name\n007;山田 太郎\n;\nal;Smith, Al'],
    ['padding and a repeated header', 'Name , ID \n山田 太郎 ,="007"\nName , ID \n"Smith, Al", al\n'],
  ])('reads the same with %s', async (_, text) => {
    expect(await peopleIn(text)).toEqual(people);
  });

  test('reads the same from a workbook, with the zeros that a number is shown with', async () => {
    const workbook = new ExcelJS.Workbook();
    workbook.addWorksheet('Notes').addRow(['Spring term']);
    const sheet = workbook.addWorksheet('Class');
    sheet.addRows([['id', 'name'], [7, '山田 太郎'], people[1]]);
    sheet.getCell('A2').numFmt = '000';
    expect(await peopleIn(await workbook.xlsx.writeBuffer())).toEqual(people);
  });

  test.each([
    ['windows-1252', ['García', 'Pérez']],
    ['windows-1252', ['Müller', 'Søren Åberg']],
    ['shift_jis', ['さとう はなこ', 'スズキ イチロウ']],
    ['shift_jis', ['髙橋 一', '表 太郎']],
    ['windows-1252', ['Émile Noël', 'Ángel Muñoz', 'João']],
    ['utf8', ['Zoë', '李']],
  ])('in %s keeps the names %j', async (encoding, names) => {
    const text = `id,name\n${names.map((name, index) => `s${index},${name}\n`).join('')}`;
    expect((await peopleIn(iconv.encode(text, encoding))).map(([, name]) => name)).toEqual(names);
  });

  test.each([
    ['gbk', ['王小明', '张伟', '刘芳', '陈静']],
    ['euc-kr', ['김민준', '이서연', '박지훈']],
    ['windows-1251', ['Иванов', 'Петрова']],
    ['shift_jis', ['ｻﾄｳﾊﾅｺ']],
  ])('in %s is refused rather than misread', async (encoding, names) => {
    const text = `id,name\n${names.map((name, index) => `s${index},${name}\n`).join('')}`;
    await expect(rosterOf(iconv.encode(text, encoding))).rejects.toThrow('UTF-8');
  });

  test.each([
    ['al,Al\n', 'No header row'],
    ['id,name\n', 'no students'],
    ['id,name\nal,Al\nal,Bo\n', 'row 3: The id "al" belongs to someone else in row 2'],
    ['id,name\nal,"Al\nbo,Bo\n', 'row 2: A quotation mark'],
    ['id,name\n2.60012E+06,Al\n', 'Excel'],
    ['Student,ID,HW (1)\nAl,1,\n', 'Points Possible'],
    ['Identifier,Grade,Maximum Grade\nParticipant 1,,"1,000"\n', 'row 2: The maximum grade is "1,000"'],
  ])('is refused with the cause: %j', async (text, cause) => {
    await expect(rosterOf(text)).rejects.toThrow(cause);
  });

  test.each([
    ['13/1/2027 9:30', '2027-02-01T09:30:00'],
    ['1/13/2027 9:30', '2027-01-02T09:30:00'],
    ['1/3/2027 9:30', undefined],
  ])('that has the time %s reads 1/2/2027 as %s', async (other, time) => {
    expect((await rosterOf(`id,submitted\nal,1/2/2027 9:30\nbo,${other}\n`)).members[0].at).toBe(time);
  });

  test("is matched to Moodle's students by name, never by participant number or a shared name", async () => {
    const sender = ([id, name]) => ({ id, name, participant: id, hasPassingId: true, handIns: [id] });
    const senders = [
      ['5521', 'Al Smith'],
      ['5522', 'Bo Lee'],
      ['5523', 'Bo Lee'],
    ].map(sender);
    const roster = await rosterOf('id,name\n5521,Cy Ito\n9,"Smith, Al"\n8,"Lee, Bo"\n');
    expect(takeAttendance({ layout: 'moodle', senders }, roster).map(({ name, handIns }) => [name, handIns])).toEqual([
      ['Bo Lee', ['5522']],
      ['Bo Lee', ['5523']],
      ['Cy Ito', []],
      ['Smith, Al', ['5521']],
      ['Lee, Bo', []],
    ]);
  });
});

describe('a grade sheet', () => {
  async function fill(bytes, column = undefined, score = 1, max = 3) {
    const { sheet, members } = await rosterOf(bytes, column);
    return (await fillSheet(sheet, new Map([[members[0], { score, max, state: 'graded' }]]), () => '')).bytes;
  }
  const worksheet = (grade, name = 'Al') =>
    `Identifier,Full name,Grade,Maximum Grade\r\nParticipant 5521,${name},${grade},30\r\n`;

  test('goes back in UTF-8, which every system reads, with its names whole', async () => {
    const filled = await fill(Buffer.from(worksheet('', 'García'), 'latin1'));
    expect(String(filled)).toBe(`\uFEFF${worksheet('10', 'García')}`);
  });

  test('never gives full marks for less', async () => {
    expect(String(await fill(worksheet(''), undefined, 29_999, 30_000))).toBe(worksheet('29.99'));
  });

  test('in another language is filled in once its column is named', async () => {
    const sheet = (grade) => `ID;Name;Bewertung;Bestwertung\r\nTeilnehmer/in5521;Al;${grade};1.000,00\r\n`;
    expect(String(await fill(sheet(''), 'Bewertung'))).toBe(sheet('333,33'));
  });
});

test.each([
  ['2027-01-10T23:59+09:00', '2027-01-10T23:59:00+09:00'],
  ['2027-01-02 09:30:15', '2027-01-02T09:30:15'],
  ['2027/1/2 9:30', '2027-01-02T09:30:00'],
  ['Friday, 1 January 2027, 9:30 PM', '2027-01-01T21:30:00'],
  ['Friday, January 1, 2027, 12:05 AM', '2027-01-01T00:05:00'],
  ['2027年 01月 2日(土曜日) 09:30', '2027-01-02T09:30:00'],
  ['Montag, 1. März 2027, 09:30', '2027-03-01T09:30:00'],
  ['2.1.2027 09:30', '2027-01-02T09:30:00'],
  ['1/13/2027 9:30 am', '2027-01-13T09:30:00'],
  ['2027-01-02T09:30:00.123456-08:00', '2027-01-02T09:30:00-08:00'],
  ['46399.9993055556', '2027-01-12T23:59:00'],
  ['1/2/2027 9:30', undefined],
  ['2027-02-30 09:30', undefined],
  ['2027-01-02 25:30', undefined],
  ['2027-01-02 09:30 EST', undefined],
  ['yesterday', undefined],
])('the time %j is %j', (written, time) => {
  expect(readTime(written)).toBe(time);
});
