import { blackboard } from './blackboard.ts';
import { canvas } from './canvas.ts';
import type { Lms } from './lms.ts';
import { manaba } from './manaba.ts';
import { moodle } from './moodle.ts';

/** Those with the most distinctive names and sheets first, since the first that recognises one has it. */
export const SYSTEMS: Lms[] = [moodle, blackboard, manaba, canvas];

export const lmsOf = (id: string | undefined): Lms | undefined => SYSTEMS.find((lms) => lms.id === id);
