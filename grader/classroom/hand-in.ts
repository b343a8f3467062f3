import type { Folder } from '../submission/tree.ts';
import type { LeftOut, Person, Student } from './results.ts';

export type Layout = 'student' | 'folders' | 'canvas' | 'moodle' | 'blackboard' | 'manaba';

/** What one student handed in. */
export interface HandIn extends Person, Pick<Student, 'late' | 'link'> {
  folder: Folder;
}

/** A download, sorted by student. Everything in it is in one list or the other. */
export interface Download {
  layout: Layout;
  handIns: HandIn[];
  leftOut: LeftOut[];
}
