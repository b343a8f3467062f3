import { describe, expect, test } from 'vitest';
import { adjust, assignAdjustments, readAdjustments } from '../../grader/gradebook/adjustments.ts';
import { blankRecord, enrol, uploadOf } from '../../grader/gradebook/enrol.ts';
import { readRoster } from '../../grader/gradebook/roster.ts';

const rosterOf = (text, column = undefined) => readRoster('r.csv', Buffer.from(text), column);
const handedIn = (...people) => people.map(([id, name]) => ({ ...blankRecord({ id, name }, true), score: 1, max: 3 }));
const namesAfter = (students, text, layout = 'folders') =>
  enrol(students, rosterOf(text), [{ layout }]).students.map(({ id, name }) => [id, name]);

describe('a roster', () => {
  const clean = 'id,name\n007,山田 太郎\nal,"Smith, Al"\n';

  test.each([
    ['a BOM and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16 and tabs', Buffer.from('\uFEFFid\tname\r\n007\t山田 太郎\r\nal\tSmith, Al\r\n', 'utf16le')],
    ['semicolons under a title', 'sep=;\nClass A, spring\n\nStudent ID;Name\n007;山田 太郎\n;\nal;Smith, Al'],
    ['padding and a repeated header', 'Name , ID \n山田 太郎 ,="007"\nName , ID \n"Smith, Al", al\n'],
  ])('reads the same with %s', (_, text) => {
    const people = (roster) => roster.members.map(({ id, name }) => [id, name]);
    expect(people(rosterOf(text))).toEqual([
      ['007', '山田 太郎'],
      ['al', 'Smith, Al'],
    ]);
  });

  test.each([
    ['al,Al\n', 'No header row'],
    ['id,name\n', 'no students'],
    ['id,name\nal,Al\nal,Bo\n', 'row 3: The id "al" belongs to someone else in row 2'],
    ['id,name\nal,"Al\nbo,Bo\n', 'row 2: A quotation mark'],
    ['Student,ID,HW (1)\nAl,1,\n', 'Points Possible'],
    ['Identifier,Grade,Maximum Grade\nParticipant 1,,"1,000"\n', 'row 2: The maximum grade is "1,000"'],
  ])('is refused with the cause: %j', (text, cause) => {
    expect(() => rosterOf(text)).toThrow(cause);
  });

  test('of another class is refused', () => {
    expect(() => namesAfter(handedIn(['zed']), clean)).toThrow('None of the students');
  });

  test("is matched to Moodle's students by name, never by participant number or a shared name", () => {
    const students = handedIn(['5521', 'Al Smith'], ['5522', 'Bo Lee'], ['5523', 'Bo Lee']);
    expect(namesAfter(students, 'id,name\n5521,Cy Ito\n9,"Smith, Al"\n8,"Lee, Bo"\n', 'moodle')).toEqual([
      ['5521', 'Smith, Al'],
      ['5522', 'Bo Lee'],
      ['5523', 'Bo Lee'],
      ['5521 (roster)', 'Cy Ito'],
      ['8', 'Lee, Bo'],
    ]);
  });
});

describe('a grade sheet', () => {
  function fill(bytes, column = undefined) {
    const roster = rosterOf(bytes, column);
    const { students, ids } = enrol(handedIn(['5521']), roster, [{ layout: 'moodle' }]);
    return uploadOf(roster, ids, students).bytes;
  }

  test('keeps the bytes of its other cells, whatever their encoding', () => {
    const sheet = (grade) =>
      Buffer.from(`Identifier,Full name,Grade,Maximum Grade\nParticipant 5521,García,${grade},30\n`, 'latin1');
    expect(fill(sheet(''))).toEqual(sheet('10'));
  });

  test('in another language is filled in once its column is named', () => {
    const sheet = (grade) => `ID;Name;Bewertung;Bestwertung\nTeilnehmer/in5521;Al;${grade};1.000,00\n`;
    expect(String(fill(sheet(''), 'Bewertung'))).toBe(sheet('333,33'));
  });
});

describe('adjustments', () => {
  const course = { ids: ['ex01', 'ex02'], exercise: () => ({ points: 10 }) };
  const alice = {
    id: 'alice',
    name: 'Alice Ito',
    exercises: [
      { id: 'ex01', score: 4, max: 10 },
      { id: 'ex02', score: 10, max: 10 },
    ],
  };
  function adjusted(rows, student = alice) {
    const file = readAdjustments('a.csv', Buffer.from(`student,exercise,override,penalty,reason\n${rows}`), course);
    return adjust(student, assignAdjustments(file, [student]).get('alice'));
  }

  test.each([
    ['alice,ex01,"7,5",,', 17.5],
    ['Alice Ito,1,,6,', 10],
    ['ALICE,total,,25%,', 10.5],
    ['alice,total,,2,\nalice,ex01,10,,\nalice,合計,,１０％,', 16],
    ['alice,total,0,,', 0],
  ])('%j gives %d, however often it is applied', (rows, score) => {
    expect(adjusted(rows, adjusted(rows))).toMatchObject({ score, rawScore: 14 });
    expect(adjusted('', adjusted(rows))).toMatchObject({ score: 14, rawScore: undefined });
  });

  test('give an ungraded exercise a score only by an override', () => {
    const unread = { ...alice, exercises: [{ id: 'ex01', score: null, max: 10 }] };
    expect(adjusted('alice,ex01,,1,', unread).score).toBeNull();
    expect(adjusted('alice,ex01,6,,', unread)).toMatchObject({ score: 6, rawScore: null });
  });

  test.each([
    ['alcie,ex01,1,,', 'Did you mean: alice'],
    ['alice,ex09,1,,', '"ex09" is not an exercise'],
    ['alice,ex01,1,1,', 'either override or penalty'],
    ['alice,ex01,100,,', 'from 0 to 10'],
    ['alice,total,,-2,', 'from 0 to 20'],
    ['alice,ex01,1,,\nalice,ex01,2,,', 'row 3: An earlier row already overrides'],
  ])('%j is refused with the cause', (rows, cause) => {
    expect(() => adjusted(rows)).toThrow(cause);
  });
});
