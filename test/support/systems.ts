// What each LMS gives an instructor, and what it would take from an upload. Made from the systems' own descriptions.
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import { zipOf } from './tiny-course.ts';

export const STUDENTS = ['Ann Abe', 'Bo Brown', 'Cy Chen', 'Di Diaz'].map((name, index) => ({
  name,
  login: name.split(' ')[0].toLowerCase(),
  number: String(2600101 + index),
  index,
}));

const studentOf = (login) => STUDENTS.find((each) => each.login === login);
const csv = (rows) => Papa.unparse(rows);
const rowsOf = (bytes) => Papa.parse(String(bytes), { header: true, skipEmptyLines: true }).data;
const filesOf = (handIns, pathOf) =>
  Object.fromEntries(
    handIns.flatMap((handIn) =>
      Object.entries(handIn.files).map(([name, text], position) => [pathOf(handIn, name, position), text]),
    ),
  );
const groupOf = (groups, login) => Object.keys(groups).find((group) => groups[group].includes(login)) ?? '';
const timeOf = (handIns, login) => handIns.findLast(({ by }) => by === login)?.at;

/**
 * Each takes `{ week, handIns, groups, max }`, where a hand-in is `{ by, at, late, files }` and `at` is such as
 * `2027-01-10 09:30`. `exported` gives the files to grade, `download.zip` and perhaps `sheet.csv`.
 * `uploaded` gives each cell that an upload would change, by login.
 */
export const SYSTEMS = {
  canvas: {
    upload: 'upload.csv',
    async exported({ week, handIns, groups = {}, max }) {
      // Upload numbers rise with time.
      const numberOf = (at, position) => Number(at.replace(/\D/g, '').slice(4)) * 10 + position;
      const pathOf = ({ by, at, late }, name, position) =>
        `${groupOf(groups, by).replace(' ', '').toLowerCase() || studentOf(by).name.split(' ').reverse().join('').toLowerCase()}_${late ? 'LATE_' : ''}${4101 + studentOf(by).index}_${numberOf(at, position)}_${name}`;
      const columns = [1, 2, 3].map((each) => `Week ${each} (${7700 + each})`);
      const sheet = [
        ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Group', ...columns],
        ['    Points Possible', '', '', '', '', '', ...columns.map((_, index) => (index + 1 === week ? max : 1))],
        ...STUDENTS.map(({ name, index, number, login }) => [
          ...[name.split(' ').reverse().join(', '), 4101 + index, number, login, 'A', groupOf(groups, login)],
          ...columns.map((_, column) => (column + 1 === week ? '' : '0.5')),
        ]),
        ['Student, Test', 4999, '', 'f00', 'A', '', '', '', ''],
      ];
      return { 'download.zip': await zipOf(filesOf(handIns, pathOf)), 'sheet.csv': csv(sheet) };
    },
    async uploaded(bytes, week) {
      const [, ...rows] = rowsOf(bytes);
      return Object.fromEntries(
        rows.map(({ Student, ID, 'SIS User ID': _, 'SIS Login ID': login, Section, ...cells }) => {
          const { [`Week ${week} (${7700 + week})`]: grade, ...others } = cells;
          return [login, Object.keys(others).length > 0 ? cells : grade];
        }),
      );
    },
  },

  moodle: {
    upload: 'upload.csv',
    async exported({ week, handIns, groups = {}, max }) {
      const pathOf = ({ by }, name) => {
        const group = groupOf(groups, by);
        // A group's number is also the participant number of someone outside it.
        const [owner, number] = group
          ? [group, participant(week, 3)]
          : [studentOf(by).name, participant(week, studentOf(by).index)];
        return `${owner}_${number}_assignsubmission_file/${name}`;
      };
      const written = (at) =>
        at
          ? `${new Date(`${at}Z`).toLocaleString('en-GB', { dateStyle: 'full', timeZone: 'UTC' })}, ${at.slice(11)}`
          : '-';
      const sheet = [
        [
          'Identifier',
          'Full name',
          'Email address',
          'Group',
          'Grade',
          'Maximum Grade',
          'Last modified (submission)',
          'Last modified (grade)',
          'Feedback comments',
        ],
        ...STUDENTS.map(({ name, index, login }) => {
          const group = groupOf(groups, login);
          const at = (groups[group] ?? [login]).map((member) => timeOf(handIns, member)).find(Boolean);
          return [
            `Participant ${participant(week, index)}`,
            name,
            `${login}@example.edu`,
            group,
            '',
            `${max}.00`,
            written(at),
            '-',
            '',
          ];
        }),
      ];
      return { 'download.zip': await zipOf(filesOf(handIns, pathOf)), 'sheet.csv': csv(sheet) };
    },
    async uploaded(bytes, week) {
      const loginOf = (identifier) =>
        STUDENTS.find(({ index }) => identifier === `Participant ${participant(week, index)}`).login;
      return Object.fromEntries(rowsOf(bytes).map((row) => [loginOf(row.Identifier), row.Grade]));
    },
  },

  blackboard: {
    upload: 'upload.csv',
    async exported({ week, handIns, groups = {}, max }) {
      const pathOf = ({ by, at }, name) =>
        `Week ${week}_${groupOf(groups, by) || by}_attempt_${at.replace(/\D/g, '-')}-00_${name}`;
      const sheet = [
        [
          'Last Name',
          'First Name',
          'Username',
          'Student ID',
          'Group',
          `Week ${week} [Total Pts: ${max} Score] |40950${week}`,
        ],
        ...STUDENTS.map(({ name, login, number }) => [
          ...name.split(' ').reverse(),
          login,
          number,
          groupOf(groups, login),
          'Needs Grading',
        ]),
      ];
      const asXls = Buffer.from(`\uFEFF${Papa.unparse(sheet, { delimiter: '\t', quotes: true })}`, 'utf16le');
      return { 'download.zip': await zipOf(filesOf(handIns, pathOf)), 'sheet.csv': asXls };
    },
    async uploaded(bytes, week) {
      const gradeIn = (row) => Object.entries(row).find(([heading]) => heading.endsWith(`|40950${week}`))[1];
      return Object.fromEntries(rowsOf(bytes).map((row) => [row.Username, gradeIn(row)]));
    },
  },

  manaba: {
    upload: 'upload.xlsx',
    async exported({ week, handIns, groups = {} }) {
      // Each member of a team has a copy of its work.
      const copies = handIns.flatMap((handIn) =>
        (groups[groupOf(groups, handIn.by)] ?? [handIn.by]).map((by) => ({ ...handIn, by })),
      );
      const pathOf = ({ by }, name) => `${studentOf(by).number}@${by}/${name}`;
      const workbook = new ExcelJS.Workbook();
      workbook.addWorksheet('report').addRows(manabaRows(week, copies));
      const files = { ...filesOf(copies, pathOf), 'reportlist.xlsx': await workbook.xlsx.writeBuffer() };
      return { 'download.zip': await zipOf(files) };
    },
    async uploaded(bytes) {
      const [sheet] = (await new ExcelJS.Workbook().xlsx.load(bytes)).worksheets;
      const scored = sheet.getSheetValues().filter((row) => typeof row?.[6] === 'number');
      return Object.fromEntries(scored.map((row) => [row[3], String(row[6])]));
    },
  },
};

/** Each week, every student has the number that another had the week before. */
export const participant = (week, index) => 5521 + ((index + week) % STUDENTS.length);

export function manabaRows(week, handIns) {
  return [
    ['#name', `第${week}回`],
    ['#course', '数値計算'],
    ['#ident', `report-${week}`],
    ['#comment'],
    ['#average'],
    ['course', 'role', 'userid', 'stuid', 'name', 'score', 'comment', 'state', 'time'],
    ['# コース', '# ロール', '# ユーザID', '# 学籍番号', '# 氏名', '# 合計点', '# 講評', '# 提出', '# 提出日時'],
    ['c1', '担当教員', 'teacher', '', '教員 一'],
    ...STUDENTS.map(({ login, number, name }) => {
      const { at, late } = handIns.findLast(({ by }) => by === login) ?? {};
      const state = late ? '受付終了後提出' : '提出済';
      return ['c1', '履修生', login, number, name, null, null, at ? state : '未提出', at && `${at}:00`];
    }),
    ['#end'],
    ['合計点には半角の数字を記入してください'],
  ];
}
