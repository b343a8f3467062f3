// An assignment: the exercises that are handed in, graded and uploaded together.
import * as z from 'zod';
import type { Text } from '../base/language.ts';
import { looseName } from '../base/names.ts';
import { nearest } from '../base/nearest.ts';
import { instantOf, readTime, type Time, zoneOf } from '../base/time.ts';
import { flaw, type Reject, rejectUnder } from './flaws.ts';
import { textSchema, words } from './words.ts';

export const assignmentSchema = z.strictObject({
  title: textSchema.optional(),
  exercises: z.array(words).min(1),
  due: words.optional().describe('The deadline, with its zone: 2027-01-10T23:59+09:00.'),
  late: z.strictObject({ percentPerDay: z.number().min(0).describe('For each 24 hours begun.') }).optional(),
  manual: z.record(words, z.number().positive()).optional().describe('Points that staff give, by name.'),
});

export interface Assignment {
  id: string;
  title?: Text;
  /** In course order. */
  exercises: string[];
  due?: Time;
  percentPerDay: number;
  manual: Record<string, number>;
}

/** An id names a folder among the grades, on any system. */
const FOLDER_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u;
const RESERVED = ['feedback', 'trial', 'total'];

export function readAssignments(
  written: Record<string, z.output<typeof assignmentSchema>>,
  { ids: exerciseIds, files, idsFor }: { ids: string[]; files: string[]; idsFor(name: string): string[] },
  rejectInFile: Reject,
): Assignment[] {
  const taken = new Set([...RESERVED, ...exerciseIds, ...files].map(looseName));
  const isFree = (name: string): boolean => !taken.has(looseName(name));

  return Object.entries(written).map(([id, { title, exercises, due, late, manual = {} }]) => {
    const reject = rejectUnder(['assignments', id], rejectInFile);
    // An object lists whole-number keys first, which would lose the order of the term.
    if (!FOLDER_NAME.test(id) || /^\d+$/.test(id) || !isFree(id)) throw reject(flaw([], (m) => m.badAssignmentId(id)));
    taken.add(looseName(id));

    for (const [index, exercise] of exercises.entries()) {
      if (idsFor(exercise).length > 0) continue;
      const near = nearest(exercise, exerciseIds).slice(0, 5);
      const offered = (near.length > 0 ? near : exerciseIds).join(', ');
      throw reject(flaw(['exercises', index], (m) => m.unknownExercise(exercise, offered)));
    }
    const clash = Object.keys(manual).find((name) => !isFree(name));
    if (clash) throw reject(flaw(['manual', clash], (m) => m.nameTaken(clash)));
    const deadline = due === undefined ? undefined : readTime(due);
    if (due !== undefined && !(deadline && zoneOf(deadline))) throw reject(flaw(['due'], (m) => m.badDue(due)));
    if (late && !deadline) throw reject(flaw(['late'], (m) => m.lateWithoutDue));

    const inOrder = exerciseIds.filter((each) => exercises.flatMap(idsFor).includes(each));
    return { id, title, exercises: inOrder, due: deadline, percentPerDay: late?.percentPerDay ?? 0, manual };
  });
}

export interface Lateness {
  /** Each 24 hours begun. 0 for work on time. */
  days: number;
  /** The share of the score that it costs. */
  percent: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** `ownDue` is a student's extension. Undefined for an assignment with no deadline. */
export function latenessOf({ due, percentPerDay }: Assignment, handedIn: Time, ownDue?: Time): Lateness | undefined {
  if (due === undefined) return undefined;
  const zone = zoneOf(due) as string;
  const days = Math.max(0, Math.ceil((instantOf(handedIn, zone) - instantOf(ownDue ?? due, zone)) / DAY_MS));
  return { days, percent: Math.min(100, days * percentPerDay) };
}
