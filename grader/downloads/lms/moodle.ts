// Moodle. `山田 太郎_5521_assignsubmission_file` is participant 5521's, or for group work, group 5521's.
import { fold } from '../../base/names.ts';
import type { Entry } from '../../submission/tree.ts';
import type { Row } from '../sheets/row.ts';
import type { Table } from '../sheets/table.ts';
import type { GradeSheet, Lms, LmsEntry, WantedColumn } from './lms.ts';
import { asHtml, chooseColumn, withFeedback } from './sheet-parts.ts';

/** The students who are in no group have a folder with no number. */
const ENTRY_NAME = /^(?<name>.*?)(?:_(?<number>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/s;
/** What stands for a name under blind marking. */
const PARTICIPANT = /^(participant|partecipante|deelnemer|参加者|参与者|teilnehmer)/i;

const HEADINGS = {
  identifier: /^(identifier|識別子|id)$/,
  name: /^(fullname|フルネーム|氏名|vollständigername)$/,
  grade: /^(grade|評定|評点)$/,
  max: /^(maximumgrade|最大評[点定])$/,
  submitted: /^(lastmodifiedsubmission|最終更新(日時)?提出(物|課題)?|zuletztgeändertabgabe)$/,
  graded: /^(lastmodifiedgrade|最終更新(日時)?評[点定]|zuletztgeändertbewertung)$/,
  status: /^(status|ステータス|状態)$/,
  feedback: /^(feedbackcomments|フィードバックコメント|feedbackalskommentar)$/,
};

export const moodle: Lms = {
  id: 'moodle',
  name: 'Moodle',
  async readDownload(entries) {
    const all = entries.flatMap(readEntry);
    const withFiles = new Set(all.flatMap(({ owner, isTextEntry }) => (isTextEntry ? [] : owner?.id)));
    // Beside files, online text is a note to the teacher.
    return all.map((each) => ({ ...each, isTextEntry: each.isTextEntry && !withFiles.has(each.owner?.id) }));
  },
  readSheet,
  feedback: {
    format: 'html',
    // Only the worksheet tells a participant's number from a group's.
    pathFor: ({ participant, isOnSheet }) =>
      isOnSheet ? `x_${participant}_assignsubmission_file/feedback.html` : undefined,
  },
  directions: {
    en: {
      grades:
        'In Moodle, open the assignment\'s submissions and choose "Upload grading worksheet". If these students were graded before, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".',
      feedback:
        'Then choose "Upload multiple feedback files in a zip". The assignment needs "Feedback files" ticked in its settings.',
    },
    ja: {
      grades:
        'Moodle の課題の提出一覧で「評定ワークシートをアップロードする」を選びます。以前にも評定している場合は、Moodle 側で最近更新されたレコードの更新を許可する項目にチェックを入れます。',
      feedback:
        '続けて「複数フィードバックファイルを ZIP でアップロードする」を選びます。課題の設定で「フィードバックファイル」を有効にしておいてください。',
    },
  },
};

function readEntry(entry: Entry): LmsEntry[] {
  const { name, number, plugin, file } = ENTRY_NAME.exec(entry.name)?.groups ?? {};
  const id = number ?? name;
  if (!id) return [];
  const isBlind = PARTICIPANT.test(name ?? '') && !/\s/.test(name?.replace(/\s*\d*$/, '') ?? '');
  const owner = { id, name: isBlind ? undefined : name || undefined, participant: id, hasPassingId: true };
  return [{ entry, owner, fileName: file || undefined, isTextEntry: plugin === 'onlinetext' }];
}

function readSheet(table: Table, wanted: WantedColumn): GradeSheet | undefined {
  const at = (heading: keyof typeof HEADINGS): number => table.column(HEADINGS[heading]);
  const identifier = Math.max(0, at('identifier'));
  const rows = table.rows.filter((row) => /^\D+\d+$/.test(fold(row.at(identifier))));
  const all = table.columns(/./);
  const hasParticipants = rows.some((row) => PARTICIPANT.test(row.at(identifier))) && all.length > 3;
  const isVouchedFor = wanted.named !== undefined && (at('identifier') >= 0 || rows.length === table.rows.length);
  if (rows.length === 0 || !(at('max') >= 0 || hasParticipants || isVouchedFor)) return undefined;

  const grades = table.columns(HEADINGS.grade);
  const column = chooseColumn(table, wanted.named || grades.length === 0 ? all : grades, { ...wanted, likely: [] });
  // In every language, the maximum comes right after the grade.
  const max = at('max') >= 0 ? at('max') : column + 1;
  const feedback = at('feedback');
  // And the time of submission is the first of the two times after it.
  const holdsTimes = (each: number): boolean =>
    each > max && rows.every((row) => /^-$|\d{4}.*\d:\d\d/.test(row.at(each)));
  const [firstTime = -1, secondTime] = all.filter(holdsTimes);
  const submitted = at('submitted') < 0 && secondTime !== undefined ? firstTime : at('submitted');
  const needed = [identifier, at('name'), column, max, at('graded'), feedback];
  // An import needs the date of the last grade. Where its heading is not known, every column goes back.
  const kept = at('graded') >= 0 ? all.filter((each) => needed.includes(each)) : all;

  return {
    table,
    rows,
    column,
    describe(row) {
      const participant = fold(row.at(identifier)).replace(/^\D+/, '');
      const late = /\blate\b|遅く|遅れ|verspätet|zu spät/i.test(row.at(at('status')));
      const aliases = row.cells.slice(0, column).filter((cell) => /^\S+@\S+$/.test(cell));
      const name = at('identifier') < 0 || at('grade') < 0 ? row.at(identifier + 1) : undefined;
      const person = { id: participant, participant, hasPassingId: true, name, aliases };
      return { ...person, submitted: submitted < 0 ? undefined : row.at(submitted), late };
    },
    maxOf: (row) => row.at(max),
    isCapped: true,
    async fill(marks) {
      const filled = [...marks].map(([row, mark]): Row => {
        const comment = withFeedback(row.at(feedback), asHtml(mark.feedback));
        return row.with({ [column]: mark.grade, [feedback]: comment });
      });
      return { extension: 'csv', bytes: table.toCsv([table.header, ...filled], kept) };
    },
  };
}
