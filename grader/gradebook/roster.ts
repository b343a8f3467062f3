// A class list, or an LMS's grade sheet, which is a class list with a column to fill in.

import { problem } from '../base/problem.ts';
import { findGradeSheet, type GradeSheet } from './grade-sheet.ts';
import type { Person } from './results.ts';
import { sheetMessages } from './sheet-messages.ts';
import { type Row, readTable, type Table } from './table.ts';

export interface Member extends Person {
  /** More than one if the list repeats the student. */
  rows: Row[];
}

export interface Roster {
  table: Table;
  members: Member[];
  sheet?: GradeSheet;
}

/** The likeliest to name a student's folder first. */
const IDS = [
  /^(id|identifier|識別子|student(id|number|no)|学[籍生]番号|学生id)$/,
  /^(idnumber|idナンバー|sisuserid|sisloginid|login(id)?|user(name|id)?|github(username)?|ユーザー?(id|名)|ログインid|folder)$/,
  /^(e?mail(address)?|メール(アドレス)?)$/,
  /^(number|no|番号|出席番号)$/,
];
const NAME = /^((full|student)?name|student|氏名|名前|学生(氏?名)?|フルネーム|姓名)$/;
const GIVEN = /^(first|given)name$|^名$/;
const FAMILY = /^(last|family|sur)name$|^姓$/;

export function readRoster(file: string, bytes: Buffer, gradeColumn?: string): Roster {
  const table = readTable(file, bytes, [...IDS, NAME, GIVEN, FAMILY]);
  if (!table) throw problem(sheetMessages, (m) => m.at(file, undefined, m.noRosterHeader));
  const sheet = findGradeSheet(table, gradeColumn);
  // A running number is an id only when there is no other.
  const named = table.columns(...IDS.slice(0, -1));
  const idColumns = named.length > 0 ? named : table.columns(...IDS);
  const members = new Map<string, Member>();

  for (const row of sheet?.rows ?? table.rows) {
    const name = nameIn(row, table);
    const known = idColumns.map(row.at).flatMap((key) => (key ? [key, key.replace(/@.*/, '')] : []));
    const id = sheet ? sheet.idOf(row) : (known[0] ?? name);
    if (!id || !/[\p{L}\d]/u.test(id)) continue;
    const aliases = [...new Set(known)].filter((alias) => alias !== id);
    const member = members.get(id) ?? { id, name, aliases, rows: [] };
    if (member.name !== name) throw table.reject(row, (m) => m.sameId(id, (member.rows[0] as Row).number));
    member.rows.push(row);
    members.set(id, member);
  }
  if (members.size === 0) throw table.reject(undefined, (m) => m.emptyRoster);
  return { table, members: [...members.values()], sheet };
}

function nameIn(row: Row, table: Table): string | undefined {
  const parts = table.columns(GIVEN, FAMILY).toSorted((a, b) => a - b);
  const name = row.at(table.column(NAME)) || parts.map(row.at).join(' ');
  return name.replace(/[^\S\u3000]+/g, ' ').trim() || undefined;
}
