// Joins the people of a run to those who are in the gradebook already.
import { fold, naturalOrder } from '../base/names.ts';
import type { HandIn } from '../downloads/download.ts';
import type { Member } from '../downloads/sheets/roster.ts';
import type { Attendee } from './attendance.ts';
import { nameFeedback } from './feedback-names.ts';
import type { Student } from './gradebook.ts';
import { groupsOf } from './groups.ts';
import {
  addressesOf,
  areDifferentPeople,
  areInOtherSections,
  byAlias,
  byId,
  byIdAndName,
  byName,
  byNumber,
  byParticipant,
  type Keys,
  mergePeople,
  pairPeople,
  shareNoName,
} from './people.ts';

/** A student of the gradebook, with what this run knows of them. */
export interface Enrolled {
  student: Student;
  /** Those that are yet to be stored. */
  handIns: HandIn[];
  member?: Member;
  isNew: boolean;
}

export interface Enrolment {
  everyone: Enrolled[];
  /** People of this run whose id is a student's of another name. They are enrolled as different people. */
  clashes: { attendee: Attendee; student: Student }[];
}

export interface Terms {
  hasRoster: boolean;
  /** The earlier students' names are from a roster too. */
  hadRoster: boolean;
  /** Whoever is not in this run has left the roster. */
  isWholeClass: boolean;
  /** The instructor says that names have changed. */
  areRenamed: boolean;
  /** Whether a student who is no longer on the roster, and handed in nothing, is kept all the same. */
  isKept(student: Student): boolean;
}

export function enrol(attendees: Attendee[], earlier: Student[], terms: Terms): Enrolment {
  const { hasRoster, hadRoster, isWholeClass, areRenamed, isKept } = terms;
  const { students, regroup } = groupsOf(earlier, attendees);
  const clashes = new Map<Attendee, Student>();
  const records = pairPeople(
    attendees,
    students,
    [byIdAndName, byId, byAlias, byParticipant, byNumber, byName],
    (attendee, student, way) => {
      if (!isTie(attendee, student, way) || areInOtherSections(attendee, student)) return false;
      // A download may spell a name in other letters than a roster does, but two rosters of one class hardly would.
      const areBothListed = hadRoster && !student.notOnRoster && attendee.member !== undefined;
      const isOther = !areRenamed && (areBothListed ? shareNoName : areDifferentPeople)(attendee, student);
      if (isOther && way !== byNumber) clashes.set(attendee, student);
      return !isOther;
    },
  );

  const recognised = new Set(records.values());
  const absent = students.filter((student) => !recognised.has(student));
  const stayed = absent.filter((student) => !isWholeClass || student.handIns.length > 0 || isKept(student));
  const ids = new Set([...stayed, ...recognised].map(({ id }) => id));

  const present = attendees.map((attendee): Enrolled => {
    const { handIns, member, link, group } = attendee;
    const old = records.get(attendee);
    const student = regroup(updated(old, attendee, ids), attendee);
    const notOnRoster = hasRoster ? !member || undefined : student.notOnRoster;
    const excused = member?.excused ?? student.excused;
    const facts = {
      notOnRoster,
      excused: excused || undefined,
      link: link ?? student.link,
      group: group ?? student.group,
    };
    return { student: { ...student, ...facts }, handIns, member, isNew: !old && student.handIns.length === 0 };
  });
  const others = stayed.map((student): Enrolled => {
    return { student: isWholeClass ? { ...student, notOnRoster: true } : student, handIns: [], isNew: false };
  });

  const everyone = [...present, ...others].sort((a, b) => naturalOrder(a.student.id, b.student.id));
  const named = nameFeedback(everyone.map(({ student }) => student));
  return {
    everyone: everyone.map((each, index) => ({ ...each, student: named[index] as Student })),
    clashes: [...clashes].flatMap(([attendee, student]) => (records.has(attendee) ? [] : { attendee, student })),
  };
}

/** Whether a key of this kind is enough to show that the two are one person. */
function isTie(attendee: Attendee, student: Student, way: Keys): boolean {
  if (way === byIdAndName || way === byId || way === byParticipant) return true;
  const goesBy = (a: Attendee | Student, b: Attendee | Student): boolean => byAlias(a).includes(fold(b.id));
  // A mere shared alias is not enough: `secA-01` and `secB-01` have one.
  if (way === byAlias && (goesBy(attendee, student) || goesBy(student, attendee) || attendee.member)) return true;
  // A roster is matched as loosely as ever. So are those who have no id but a participant number.
  const isRosterOnly = attendee.handIns.length === 0 || student.handIns.length === 0;
  const haveOtherAddresses = addressesOf(attendee).length > 0 && addressesOf(student).length > 0;
  return (
    !haveOtherAddresses && (isRosterOnly || attendee.participant !== undefined || student.participant !== undefined)
  );
}

/** `ids` are those in use, to which a new student's is added. */
function updated(old: Student | undefined, attendee: Attendee, ids: Set<string>): Student {
  // Someone known only from a roster takes the id that their work has.
  const keepsId = old && (old.handIns.length > 0 || attendee.handIns.length === 0 || ids.has(attendee.id));
  const { id, hasPassingId } = keepsId ? old : { ...attendee, id: unusedId(attendee.id, ids) };
  // A roster spells a name better than a download does.
  const name = attendee.member?.name ?? old?.name ?? attendee.name;
  const person = mergePeople({ id, hasPassingId, isAnonymous: attendee.isAnonymous }, ...(old ? [old] : []), attendee, {
    id,
    hasPassingId,
    name,
  });
  return { ...person, handIns: [], grades: [], ...old, ...person };
}

function unusedId(wanted: string, ids: Set<string>): string {
  let id = wanted;
  for (let copy = 2; ids.has(id); copy++) id = `${wanted} (${copy})`;
  ids.add(id);
  return id;
}
