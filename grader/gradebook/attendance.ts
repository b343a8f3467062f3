// Joins a download to a roster: who is in this run, and whose work is whose.
import { group } from 'd3-array';
import type { Download, HandIn, Sender } from '../downloads/download.ts';
import { contradicts, wordsOf } from '../downloads/person.ts';
import type { Member, Roster } from '../downloads/sheets/roster.ts';
import { ANY_WAY, byAlias, byId, byParticipant, mergePeople, type Named, pairPeople } from './people.ts';

/** Someone in the download, on the roster, or both. */
export interface Attendee extends Named {
  handIns: HandIn[];
  member?: Member;
  group?: string;
  link?: string;
}

export const groupKey = (name: string | undefined): string => wordsOf(name ?? '').join('');

export function takeAttendance({ layout, senders }: Download, roster: Roster | undefined): Attendee[] {
  if (!roster) return senders;
  const isOwnSheet = roster.sheet?.lms.id === layout;
  const groups = group(
    roster.members.filter((member) => member.group),
    (member) => groupKey(member.group),
  );
  // By name, since a group's number may well be some student's too.
  const membersOf = ({ id, name }: Sender): Member[] | undefined => groups.get(groupKey(name ?? id));
  const individuals = senders.filter((sender) => !membersOf(sender));
  const paired = isOwnSheet ? pairWithOwnSheet(individuals, roster) : pairPeople(individuals, roster.members, ANY_WAY);

  const senderOf = new Map([...paired].map(([sender, member]) => [member, sender]));
  const groupWork = new Map<Member, Sender>();
  for (const sender of senders) {
    const ownGroup = roster.sheet?.listsGroupsByMember && isOwnSheet ? paired.get(sender)?.group : undefined;
    const members = membersOf(sender) ?? (ownGroup ? groups.get(groupKey(ownGroup)) : undefined);
    for (const member of members ?? []) groupWork.set(member, sender);
  }

  const onRoster = roster.members.map((member): Attendee => {
    const own = senderOf.get(member);
    const shared = own ? undefined : groupWork.get(member);
    const person = own ? mergePeople(own, member) : mergePeople(member);
    const handIns = own?.handIns ?? shared?.handIns.map((each) => ({ ...each, group: member.group })) ?? [];
    return { ...person, handIns, member, link: own?.link, group: groupWork.has(member) ? member.group : undefined };
  });
  return [...individuals.filter((sender) => !paired.has(sender)), ...onRoster];
}

/** An LMS's own ids are certain, so a namesake must not stand in for one. */
function pairWithOwnSheet(senders: Sender[], roster: Roster): Map<Sender, Member> {
  const paired = pairPeople(senders, roster.members, [byParticipant, byId, byAlias]);
  for (const [sender, member] of paired) {
    if (sender.participant === undefined || !contradicts(sender.name, member.name)) continue;
    throw roster.table.reject(member.rows[0], (m) =>
      m.otherAssignment(member.id, member.name ?? '', sender.name ?? ''),
    );
  }
  return paired;
}
