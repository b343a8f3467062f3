// manaba. A download holds `2600123@s2600123/ex03.ts` or `2600123@s2600123@ex03.ts`, beside its workbook.
import { instantOf, readTime } from '../../base/time.ts';
import type { Entry, File } from '../../submission/tree.ts';
import type { Row } from '../sheets/row.ts';
import { headingKey, readTable, type Table } from '../sheets/table.ts';
import type { GradeSheet, Lms, LmsEntry } from './lms.ts';
import { withFeedback } from './sheet-parts.ts';

/** The two ids are the student number and the user id, in either order. */
const ENTRY_NAME = /^(?<id>[\w.-]*)@(?<alias>[\w.-]+)(?:@(?<file>.+))?$/s;
const MAIL_DOMAIN = /\.([a-z]{2}|com|edu|org|net|gov|info|example|test)$/i;

const LABELS = {
  role: /^ロール$/,
  login: /^ユーザー?id$/,
  number: /^学籍番号$/,
  score: /^合計点$/,
  feedback: /^講評$/,
  state: /^提出$/,
  submitted: /^提出日時$/,
};
const STUDENT_ROLE = '履修生';
const LATE = '受付終了後';

export const manaba: Lms = {
  id: 'manaba',
  name: 'manaba',
  async readDownload(entries) {
    const workbook = workbookIn(entries);
    const named = entries.flatMap((entry) => readEntry(entry, workbook !== undefined));
    const byId = await rowsById(named.length > 0 ? workbook : undefined);
    return named.map((each) => {
      const ids = [each.owner?.id, ...(each.owner?.aliases ?? [])];
      const { submitted = '', late } = ids.map((id) => byId.get(id ?? '')).find(Boolean) ?? {};
      const at = readTime(submitted);
      return { ...each, at, order: at ? instantOf(at, 'Z') : undefined, late };
    });
  },
  async sheetIn(entries) {
    const workbook = workbookIn(entries);
    return (await rowsById(workbook)).size > 0 ? workbook : undefined;
  },
  readSheet,
  directions: {
    en: {
      grades:
        "In manaba, open the report's 管理 page and choose 成績登録. It takes a workbook, so save a CSV file as one first.",
    },
    ja: {
      grades:
        'manaba のレポートの「管理」から「成績登録」を選びます。CSV の場合は、先に Excel ブックとして保存してください。',
    },
  },
};

function workbookIn(entries: Entry[]): File | undefined {
  return entries.find((entry): entry is File => entry.kind === 'file' && /^reportlist\.xlsx$/i.test(entry.name));
}

function readEntry(entry: Entry, isBesideWorkbook: boolean): LmsEntry[] {
  const { id, alias, file } = ENTRY_NAME.exec(entry.name)?.groups ?? {};
  if (!alias || (file === undefined) !== (entry.kind === 'folder')) return [];
  const couldBeOther = MAIL_DOMAIN.test(alias) || !/\d/.test(`${id}${alias}`);
  if (couldBeOther && !isBesideWorkbook) return [];
  return [{ entry, owner: id ? { id, aliases: [alias] } : { id: alias }, fileName: file }];
}

type Described = ReturnType<GradeSheet['describe']>;

/** The workbook holds the times of this very download. One that cannot be read costs only those. */
async function rowsById(workbook: File | undefined): Promise<Map<string, Described>> {
  const read = async (file: File): Promise<Described[]> => {
    const table = await readTable(file.name, await file.read(), Object.values(LABELS));
    const sheet = table && readSheet(table);
    return sheet ? sheet.rows.map(sheet.describe) : [];
  };
  const rows = workbook ? await read(workbook).catch(() => []) : [];
  return new Map(rows.flatMap((row) => [row.id ?? '', ...(row.aliases ?? [])].map((id) => [id, row] as const)));
}

const isLabel = (cell: string, label: RegExp): boolean => /^\s*[#＃]/.test(cell) && label.test(headingKey(cell));

function readSheet(found: Table): GradeSheet | undefined {
  const labels = found.allRows.find(({ cells }) => cells.some((cell) => isLabel(cell, LABELS.score)));
  if (!labels) return undefined;
  const table = found.under(labels);
  const at = (label: keyof typeof LABELS): number => table.column(LABELS[label]);
  const end = table.rows.find((row) => row.at(0) === '#end')?.number ?? Number.POSITIVE_INFINITY;
  const isStudent = (row: Row): boolean => at('role') < 0 || row.at(at('role')).includes(STUDENT_ROLE);
  const ident = table.allRows.find((row) => row.at(0) === '#ident');

  return {
    table,
    rows: table.rows.filter((row) => row.number < end && isStudent(row)),
    column: at('score'),
    target: ident?.cells.slice(1).join('') || undefined,
    describe(row) {
      const [id, ...aliases] = [row.at(at('number')), row.at(at('login'))].filter(Boolean);
      return { id, aliases, submitted: row.at(at('submitted')), late: row.at(at('state')).includes(LATE) };
    },
    maxOf: () => undefined,
    fill(marks) {
      const filled = [...marks].map(([row, { grade, feedback }]): Row => {
        const comment = withFeedback(row.at(at('feedback')), feedback);
        return row.with({ [at('score')]: grade, [at('feedback')]: comment });
      });
      return table.whole(filled);
    },
  };
}
