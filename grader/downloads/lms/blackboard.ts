// Blackboard. A download is flat: `Week 3_tyamada_attempt_2027-01-02-09-30-00_ex03.ts`, beside a receipt in `.txt`.
import { group } from 'd3-array';
import { decode } from '../../base/decode.ts';
import { fold, sharedPrefixes } from '../../base/names.ts';
import { instantOf, readTime } from '../../base/time.ts';
import type { Entry } from '../../submission/tree.ts';
import type { Person } from '../person.ts';
import type { Row } from '../sheets/row.ts';
import type { Table } from '../sheets/table.ts';
import type { GradeSheet, Lms, LmsEntry, NameClues, WantedColumn } from './lms.ts';
import { asHtml, chooseColumn, withFeedback } from './sheet-parts.ts';

/** The word `attempt` is translated, so the date is the anchor. `titled` is the assignment's title and the user name. */
const ENTRY_NAME =
  /^(?<titled>.+?_.+?)_[^_\d]+_(?<date>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/s;
const RECEIPT_LINE = /^[^:：\n]*[:：]\s*(?<name>.*?)\s*\((?<login>[^()]+)\)\s*$/;
/** What a student typed is in the receipt, mostly as HTML. */
const TYPED_TEXT = /<(p|div|pre|span|br)\b|^Submission Field:\s*\n(?!There is no|\s|Comments:|Files:)/m;
const MAX_RECEIPT_BYTES = 100_000;

const GRADE_HEADING = /^(?<title>.*?)\s*(?:\[[^\]\d]*(?<max>\d[\d.,]*)[^\]]*\])?\s*\|(?<number>\d+)$/s;
const HEADINGS = {
  login: /^(username|ユーザー?名|用户名|benutzername)$/,
  identity: /^((last|first)name|studentid|姓|名|学生id)$/,
  feedback: /^(feedbackto(learner|user)|学習者へのフィードバック)$/,
  feedbackFormat: /^(feedbackformat|フィードバックの?形式)$/,
  notes: /^(gradingnotes|notesformat)$/,
};

export const blackboard: Lms = {
  id: 'blackboard',
  name: 'Blackboard',
  readDownload,
  readSheet,
  directions: {
    en: { grades: 'In Blackboard, open the Grade Center, choose Work Offline and Upload, and tick only this column.' },
    ja: {
      grades: 'Blackboard の成績管理で「オフラインで作業」から「アップロード」を選び、この列だけにチェックを入れます。',
    },
  },
};

async function readDownload(entries: Entry[], { knownIds }: NameClues): Promise<LmsEntry[]> {
  const named = entries.flatMap((entry) => {
    const { titled, date, clock = '', file } = ENTRY_NAME.exec(entry.name)?.groups ?? {};
    const at = readTime(`${date} ${clock.replaceAll('-', ':')}`);
    return titled && at ? { titled, entry, at, order: instantOf(at, 'Z'), fileName: file } : [];
  });
  const students = group(named, ({ titled }) => titled);
  const titles = sharedPrefixes([...students.keys()], '_');
  // Titles and user names may both hold `_`. The shortest title that leaves a known name is right.
  const leavesKnownName = (title: string): boolean =>
    [...students.keys()].some((titled) => knownIds.has(fold(titled.slice(title.length))));
  const title = titles.findLast(leavesKnownName) ?? titles[0] ?? '';

  const read: LmsEntry[] = [];
  for (const [titled, own] of students) {
    const receipts = own.filter(({ fileName }) => fileName === undefined);
    const texts = await Promise.all(receipts.map(({ entry }) => textOf(entry)));
    const signer = signerOf(texts[0] ?? '');
    const owner = signer && titled.endsWith(`_${signer.id}`) ? signer : { id: titled.slice(title.length) };
    const hasFiles = ({ order }: (typeof own)[number]): boolean =>
      own.some((each) => each.fileName && each.order === order);
    const typed = receipts.filter((receipt, index) => !hasFiles(receipt) && TYPED_TEXT.test(texts[index] as string));
    for (const each of own) {
      const { entry, at, order, fileName } = each;
      read.push(
        typed.includes(each)
          ? { entry, at, order, owner, fileName: entry.name, isTextEntry: true }
          : { entry, at, order, owner, fileName },
      );
    }
  }
  return read;
}

async function textOf(receipt: Entry): Promise<string> {
  return receipt.kind === 'file' && receipt.size() <= MAX_RECEIPT_BYTES ? receipt.read().then(decode, () => '') : '';
}

/** A receipt begins `Name: Taro Yamada (tyamada)`. */
function signerOf(receipt: string): Person | undefined {
  const { name, login } = RECEIPT_LINE.exec(receipt.slice(0, 300).split('\n')[0] as string)?.groups ?? {};
  return login ? { id: login, name } : undefined;
}

const partsOf = (heading: string): Record<string, string | undefined> =>
  GRADE_HEADING.exec(heading.normalize('NFKC'))?.groups ?? {};

function readSheet(table: Table, wanted: WantedColumn): GradeSheet | undefined {
  const grades = table.columns(/\d$/).filter((column) => partsOf(table.header.at(column)).number);
  if (grades.length === 0) return undefined;
  // In every language, the user name follows the two names.
  const login = table.columns(HEADINGS.login)[0] ?? 2;
  // A calculated column, such as the total, is out of "up to" so many points.
  const assignments = grades.filter((column) => !/\bup to\b|最大/.test(table.header.at(column)));
  const column = chooseColumn(table, assignments, wanted, (heading) => {
    const { title = '', number = '' } = partsOf(heading);
    return [title, number];
  });
  const { max = '', number } = partsOf(table.header.at(column));

  // Feedback columns belong to a sheet of one assignment.
  const [feedback = -1, format = -1] = [HEADINGS.feedback, HEADINGS.feedbackFormat].map((each) => table.column(each));
  const comments = grades.length === 1 ? [...table.columns(HEADINGS.notes), feedback, format] : [];
  const needed = [...table.columns(HEADINGS.identity), login, column, ...comments];
  const kept = table.columns(/./).filter((each) => needed.includes(each));
  return {
    table,
    rows: table.rows.filter((row) => row.at(login) !== '' && !row.at(login).endsWith('_previewuser')),
    column,
    target: number,
    describe: (row) => ({ id: row.at(login) }),
    maxOf: () => max,
    async fill(marks) {
      const filled = [...marks].map(([row, mark]): Row => {
        const isHtml = /html/i.test(row.at(format));
        const comment = withFeedback(row.at(feedback), asHtml(mark.feedback));
        return row.with({ [column]: mark.grade, [feedback]: comment, [format]: isHtml ? 'HTML' : 'SMART_TEXT' });
      });
      return { extension: 'csv', bytes: table.toCsv([table.header, ...filled], kept) };
    },
  };
}
