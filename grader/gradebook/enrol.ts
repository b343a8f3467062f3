// Joins the graded students to a roster.
import { cellFor } from './grade-sheet.ts';
import { ANY_WAY, aliasesOf, byAlias, byId, pairUp } from './pairing.ts';
import type { Run, Student } from './results.ts';
import type { Member, Roster } from './roster.ts';
import type { Row } from './table.ts';

/** A student with no grades yet. */
export const blankRecord = (
  { id, name, aliases }: Pick<Student, 'id' | 'name' | 'aliases'>,
  submitted: boolean,
): Student => ({
  id,
  name,
  aliases,
  score: 0,
  max: 0,
  submitted,
  exercises: [],
});

/** Gives students their names, and adds those who handed in nothing. `ids` are each member's id in the results. */
export function enrol(
  students: Student[],
  roster: Roster,
  runs: Run[],
): { students: Student[]; ids: Map<Member, string> } {
  const members = matchRoster(students, roster, runs);
  const handedIn = students.filter(({ submitted }) => submitted);
  if (handedIn.length > 0 && !handedIn.some((student) => members.has(student)))
    throw roster.table.reject(undefined, (m) => m.nobodyMatches(handedIn[0]?.id ?? '', roster.members[0]?.id ?? ''));

  const ids = new Map([...members].map(([{ id }, member]) => [member, id]));
  // Someone known only from an earlier roster has left the class, and has no grade to lose.
  const stayed = students.filter((student) => student.submitted || student.adjustments || members.has(student));
  const enrolled = stayed.map((student): Student => {
    const member = members.get(student);
    if (!member) return { ...student, notOnRoster: true };
    const aliases = aliasesOf(student.id, student, member);
    return { ...student, name: member.name ?? student.name, aliases, notOnRoster: undefined };
  });
  const taken = new Set(enrolled.map(({ id }) => id));
  for (const member of roster.members.filter((each) => !ids.has(each))) {
    const id = taken.has(member.id) ? `${member.id} (roster)` : member.id;
    ids.set(member, id);
    enrolled.push(blankRecord({ ...member, id, aliases: aliasesOf(id, member) }, false));
  }
  return { students: enrolled, ids };
}

function matchRoster(students: Student[], { members, sheet }: Roster, runs: Run[]): Map<Student, Member> {
  // An LMS's own ids are certain, so a namesake must not stand in for one.
  if (runs.some(({ layout }) => layout === sheet?.system)) return pairUp(students, members, [byId, byAlias]);
  // Moodle's participant numbers mean nothing outside its worksheet.
  const isMoodle = runs.some(({ layout }) => layout === 'moodle');
  const masked = students.map((student) => ({
    ...student,
    id: isMoodle && student.submitted ? student.id.replace(/^\d+$/, '') : student.id,
    student,
  }));
  return new Map([...pairUp(masked, members, ANY_WAY)].map(([{ student }, member]) => [student, member]));
}

export interface Upload {
  bytes: Buffer;
  heading: string;
  filled: number;
  untouched: number;
}

/** The roster with its grades filled in, if it is a grade sheet. */
export function uploadOf({ table, sheet }: Roster, ids: Map<Member, string>, students: Student[]): Upload | undefined {
  if (!sheet) return undefined;
  const byStudentId = new Map(students.map((student) => [student.id, student]));
  const cells = new Map<Row, string>();
  for (const [{ rows }, id] of ids)
    for (const row of rows) {
      const cell = cellFor(sheet, row, byStudentId.get(id) as Student);
      if (cell !== undefined) cells.set(row, cell);
    }
  const { column, rows } = sheet;
  return {
    bytes: table.edited(column, cells),
    heading: table.header.at(column),
    filled: cells.size,
    untouched: rows.length - cells.size,
  };
}
