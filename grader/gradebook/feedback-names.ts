import { fold } from '../base/names.ts';
import { cutShort } from '../values/abridge.ts';
import type { Student } from './gradebook.ts';

/** At four bytes a character, still within the 255 bytes that disks allow. */
const MAX_LENGTH = 60;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** Names each new student's page, so that it is legal on every system and no disk takes two of them for one. */
export function nameFeedback(students: Student[]): Student[] {
  const taken = new Set(students.flatMap(({ feedback }) => (feedback ? fold(feedback) : [])));
  return students.map((student) => {
    if (student.feedback) return student;
    const legal = student.id.normalize('NFC').replace(/[<>:"/\\|?*\p{C}\p{Zl}\p{Zp}]|^[.\s]/gu, '_');
    const stem = cutShort(legal.replace(WINDOWS_DEVICE, '_'), MAX_LENGTH) || '_';
    let feedback = `feedback/${stem}.html`;
    for (let copy = 2; taken.has(fold(feedback)); copy++) feedback = `feedback/${stem}~${copy}.html`;
    taken.add(fold(feedback));
    return { ...student, feedback };
  });
}
