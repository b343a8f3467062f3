// A class list, or an LMS's grade sheet, which is a class list with a column to fill in.
import { problem } from '../../base/problem.ts';
import { readTime, styleOf, type Time } from '../../base/time.ts';
import { SYSTEMS } from '../lms/index.ts';
import type { GradeSheet, Lms, WantedColumn } from '../lms/lms.ts';
import type { Person } from '../person.ts';
import { sheetMessages } from './messages.ts';
import type { Row } from './row.ts';
import { isExcelNumber, numberInCell, readTable, type Table } from './table.ts';

export interface Member extends Person {
  group?: string;
  /** When they handed in, as it is written. Undefined where the roster has no place for it. */
  submitted?: string;
  /** The same, if it can be read. */
  at?: Time;
  late?: boolean;
  excused?: boolean;
  /** More than one if the list repeats the student. */
  rows: Row[];
}

export interface Roster {
  table: Table;
  members: Member[];
  /** Set for a grade sheet. */
  sheet?: GradeSheet & { lms: Lms };
}

/** The likeliest to name a student's folder first. */
const IDS = [
  /^(id|identifier|識別子|student(id|number|no)|学[籍生]番号|学生id)$/,
  /^(idnumber|idナンバー|matrikelnummer|sisuserid|sisloginid|login(id)?|user(name|id)?|github(username)?|ユーザー?(id|名)|用户名|ログインid|folder)$/,
  /^(e?mail(add?resse?)?|メール(アドレス)?)$/,
];
/** An id only when there is no other. */
const RUNNING_NUMBER = /^(number|no|番号|出席番号)$/;
const NAME = /^((full|student)?name|student|氏名|名前|学生(氏?名)?|フルネーム|姓名|vollständigername)$/;
const GIVEN = /^(first|given)name$|^名$/;
const FAMILY = /^(last|family|sur)name$|^姓$/;
const GROUP = /^(group(name|e)?|team|gruppe|groupe|grupo|グループ名?|班)$/;
const SUBMITTED = /^(submitted(at)?|提出日時)$/;

export async function readRoster(file: string, bytes: Buffer, wanted: WantedColumn): Promise<Roster> {
  const known = [...IDS, RUNNING_NUMBER, NAME, GIVEN, FAMILY];
  const found = await readTable(file, bytes, known);
  // A grade sheet is known by its shape too, in any language.
  const sheet = found && findGradeSheet(found, wanted);
  if (!found || (!sheet && found.column(...known) < 0))
    throw problem(sheetMessages, (m) => m.at(file, undefined, m.noRosterHeader));
  const table = sheet?.table ?? found;
  const describe = describer(table, sheet);
  const members = new Map<string, Member>();

  for (const row of sheet?.rows ?? table.rows) {
    const described = describe(row);
    if (!/[\p{L}\d]/u.test(described.id)) continue;
    const member = members.get(described.id) ?? described;
    if (member.name !== described.name)
      throw table.reject(row, (m) => m.sameId(member.id, (member.rows[0] as Row).number));
    member.rows.push(row);
    members.set(member.id, member);
  }
  if (members.size === 0) throw table.reject(undefined, (m) => m.emptyRoster);
  const all = [...members.values()];
  const style = styleOf(all.map(({ submitted = '' }) => submitted));
  for (const member of all) member.at = readTime(member.submitted ?? '', style);
  return { table, members: all, sheet };
}

function findGradeSheet(table: Table, wanted: WantedColumn): Roster['sheet'] {
  for (const lms of SYSTEMS) {
    const sheet = lms.readSheet(table, wanted);
    if (!sheet) continue;
    for (const row of sheet.rows) {
      const max = sheet.maxOf(row);
      if (max !== undefined && !((numberInCell(max) ?? 0) > 0)) throw table.reject(row, (m) => m.badMaximum(max));
    }
    return { ...sheet, lms };
  }
  if (wanted.named) throw table.reject(undefined, (m) => m.notAGradeSheet);
  return undefined;
}

function describer(table: Table, sheet: GradeSheet | undefined): (row: Row) => Member {
  const idColumns = table.column(...IDS) >= 0 ? table.columns(...IDS) : table.columns(RUNNING_NUMBER);
  const nameParts = table.columns(GIVEN, FAMILY).toSorted((a, b) => a - b);
  const [name, group, submitted] = [table.column(NAME), table.column(GROUP), table.column(SUBMITTED)];

  return (row) => {
    const own = sheet?.describe(row) ?? {};
    const cells = idColumns.map(row.at).filter(Boolean);
    const mangled = cells.find(isExcelNumber);
    if (mangled) throw table.reject(row, (m) => m.excelNumber(mangled));

    const fullName = (row.at(name) || nameParts.map(row.at).join(' ')).replace(/[^\S\u3000]+/g, ' ').trim();
    const id = own.id ?? cells[0] ?? fullName;
    // The first cell of a worksheet is `Participant 5521`, which is somebody else next week.
    const lasting =
      own.participant === undefined ? cells : cells.filter((cell) => cell.replace(/^\D+/, '') !== own.participant);
    const aliases = new Set([...lasting, ...(own.aliases ?? [])].flatMap((key) => [key, key.replace(/@.*/, '')]));
    if (!own.hasPassingId) aliases.delete(id);
    return {
      ...own,
      id,
      name: fullName || own.name,
      aliases: [...aliases],
      group: row.at(group) || undefined,
      submitted: submitted < 0 ? own.submitted : row.at(submitted) || (own.submitted ?? ''),
      excused: sheet?.isExcused?.(row),
      rows: [],
    };
  };
}
