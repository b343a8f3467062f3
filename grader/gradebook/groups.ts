// Stored group work follows the roster, so that a corrected group needs no download.
import { group } from 'd3-array';
import { type Attendee, groupKey } from './attendance.ts';
import type { StoredHandIn, Student } from './gradebook.ts';

export interface Groups {
  /** The earlier students, without any group that was taken for one because it was graded with no roster. */
  students: Student[];
  /** The student with the stored work of the group that the roster now gives them, and no other group's. */
  regroup(student: Student, attendee: Attendee): Student;
}

export function groupsOf(earlier: Student[], attendees: Attendee[]): Groups {
  const names = new Set(attendees.flatMap(({ member }) => (member?.group ? groupKey(member.group) : [])));
  if (names.size === 0) return { students: earlier, regroup: (student) => student };
  const isGroup = ({ id, name }: Student): boolean => names.has(groupKey(name ?? id));
  const holders = group(earlier, (each) => groupKey(isGroup(each) ? (each.name ?? each.id) : each.group));

  function workOf(name: string): StoredHandIn[] {
    const all = holders.get(groupKey(name)) ?? [];
    const handIns =
      (all.find(isGroup) ?? all.find((each) => each.handIns.some((handIn) => handIn.group)) ?? all[0])?.handIns ?? [];
    const shared = handIns.filter((handIn) => handIn.group);
    return (shared.length > 0 ? shared : handIns).map((handIn) => ({ ...handIn, group: name }));
  }

  return {
    students: earlier.filter((each) => !isGroup(each)),
    regroup(student, { member }) {
      if (!member) return student;
      const kept = student.handIns.filter(
        (handIn) => !handIn.group || groupKey(handIn.group) === groupKey(member.group),
      );
      const handIns = kept.length === 0 && member.group ? workOf(member.group) : kept;
      if (kept.length === student.handIns.length && handIns.length === kept.length) return student;
      const group = handIns.some((handIn) => handIn.group) ? member.group : undefined;
      return { ...student, group, handIns, grades: [], evidence: undefined };
    },
  };
}
