// Canvas. A download is flat: `yamadataro_LATE_4101_90555_ex03.ts` is user 4101's upload number 90555.
import { group, least, median } from 'd3-array';
import { fold } from '../../base/names.ts';
import type { Entry } from '../../submission/tree.ts';
import { isSameName } from '../person.ts';
import type { Row } from '../sheets/row.ts';
import { numberInCell, type Table } from '../sheets/table.ts';
import type { GradeSheet, Lms, LmsEntry, NameClues, WantedColumn } from './lms.ts';
import { chooseColumn } from './sheet-parts.ts';

const NUMBER = /^[1-9]\d*$/;
const ANONYMOUS = 'anon';
const LATE_MARK = /^LATE_(?=anon$)|_late$/i;
const TEXT_ENTRY = /^(text|link)\.html$/;
const ASSIGNMENT_NUMBER = /\s*\((\d+)\)$/;
const IDENTITY = [/^student$/, /^id$/, /^sisuserid$/, /^sisloginid$/, /^section$/];
/** An import would write the first of these, and Canvas does not know the others. */
const NOT_IDENTITY = /^(notes|メモ|注記?|group|team|グループ|submitted|提出日時)$/;

/** The account behind "Student View". */
const isTestStudent = (name: string): boolean =>
  ['Student, Test', 'Test Student', 'テスト学生', '学生, テスト'].some((each) => isSameName(each, name));

export const canvas: Lms = {
  id: 'canvas',
  name: 'Canvas',
  readDownload: async (entries, hints) =>
    chooseReadings(
      entries.map((entry) => readingsOf(entry, hints)),
      hints,
    ),
  readSheet,
  feedback: {
    // Canvas renames the file after the student's own, such as ex03.ts, and HTML would show as code.
    format: 'text',
    pathFor: ({ id, upload }) =>
      upload ? `${NUMBER.test(id) ? 'x' : ANONYMOUS}_${id}_${upload}_feedback.txt` : undefined,
  },
  directions: {
    en: {
      grades: 'In Canvas, open Grades and choose Import.',
      feedback: 'Open the assignment and choose "Re-Upload Submissions". Each upload adds a comment, so do it once.',
    },
    ja: {
      grades: 'Canvas の「成績」で「インポート」を選びます。',
      feedback:
        '課題のページで「提出物を再アップロード」を選びます。アップロードのたびにコメントが増えるので、1 回だけ行ってください。',
    },
  },
};

/** Both the student's name and the file's may hold numbers, so a name can have several readings. */
function readingsOf(entry: Entry, { isAnswer }: NameClues): LmsEntry[] {
  const parts = entry.kind === 'folder' ? [] : entry.name.split('_');
  const readings = parts.flatMap((id, at): LmsEntry[] => {
    const before = parts.slice(0, at).join('_');
    const name = before.replace(LATE_MARK, '');
    const late = name !== before;
    const isAnonymous = name === ANONYMOUS;
    // `ex03_2027_12_1.ts` is a student's own name for a file.
    if (at === 0 || isAnswer(`${name}.ts`) || !(isAnonymous ? /^[a-z\d]+$/i : NUMBER).test(id)) return [];

    const owner = isTestStudent(name) ? undefined : isAnonymous ? { id, isAnonymous } : { id, name: name || undefined };
    const [upload = '', ...rest] = parts.slice(at + 1);
    if (rest.length === 0)
      return TEXT_ENTRY.test(upload) ? [{ entry, owner, late, fileName: upload, isTextEntry: true }] : [];
    const fileName = rest.join('_');
    return NUMBER.test(upload) && fileName ? [{ entry, owner, late, order: Number(upload), fileName }] : [];
  });
  return readings.some(({ late }) => late) ? readings.filter(({ late }) => late) : readings;
}

/**
 * One reading of each name, by what holds across a download: its id is on the roster, and its upload's number is no
 * other file's and is of much the same size as the others.
 */
function chooseReadings(all: LmsEntry[][], { knownIds }: NameClues): LmsEntry[] {
  const byUpload = group(all.flat(), ({ order }) => order);
  const isKnown = ({ owner }: LmsEntry): boolean => knownIds.has(fold(owner?.id ?? ''));
  const hasOwnNumber = ({ order }: LmsEntry): boolean => byUpload.get(order)?.length === 1;
  const preferring = (readings: LmsEntry[], test: (reading: LmsEntry) => boolean): LmsEntry[] =>
    readings.some(test) ? readings.filter(test) : readings;

  const possible = all.map((readings) => preferring(preferring(readings, hasOwnNumber), isKnown));
  const usual = median(possible, (readings) => (readings.length === 1 ? readings[0]?.order : undefined));
  const oddness = ({ order = 1 }: LmsEntry): number => (usual ? Math.abs(Math.log(order / usual)) : 0);
  return possible.flatMap((readings) => least(readings, oddness) ?? []);
}

function readSheet(table: Table, wanted: WantedColumn): GradeSheet | undefined {
  const id = table.column(/^id$/);
  const assignments = table.columns(/\d$/).filter((column) => ASSIGNMENT_NUMBER.test(fold(table.header.at(column))));
  // Known by its shape, since its label is in the exporter's language.
  const isMaxima = (row: Row): boolean =>
    !row.at(id) && assignments.some((each) => numberInCell(row.at(each)) !== undefined);
  const maxima = table.rows.find(isMaxima);
  if (id < 0 || assignments.length === 0 || !(maxima || table.column(/^student$/) >= 0)) return undefined;
  if (!maxima) throw table.reject(undefined, (m) => m.noPointsPossible);

  const column = chooseColumn(table, assignments, wanted, (heading) => heading.split(ASSIGNMENT_NUMBER));
  const beforeGrades = table.columns(/./).filter((each) => each < (assignments[0] as number));
  const described = beforeGrades.filter((each) => !table.columns(NOT_IDENTITY).includes(each));
  const identity = described.includes(id) ? described : table.columns(...IDENTITY);
  return {
    table,
    rows: table.rows.filter((row) => row.at(id) !== '' && !isTestStudent(row.at(0))),
    column,
    target: ASSIGNMENT_NUMBER.exec(fold(table.header.at(column)))?.[1],
    describe: (row) => ({ id: fold(row.at(id)) }),
    maxOf: () => maxima.at(column),
    chargesLateness: true,
    listsGroupsByMember: true,
    isExcused: (row) => /^ex$/i.test(row.at(column)),
    // An import posts every cell that differs from Canvas's own, so any other would undo what was graded since.
    async fill(marks) {
      const rows = [...marks].map(([row, { grade }]) => row.with({ [column]: grade }));
      return { extension: 'csv', bytes: table.toCsv([table.header, maxima, ...rows], [...identity, column]) };
    },
  };
}
