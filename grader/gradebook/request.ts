import type { Assignment } from '../course/assignment.ts';
import type { Course } from '../course/course.ts';
import type { Opening } from '../downloads/open.ts';

/** What an instructor asked of `grade` or `regrade`. */
export interface Request {
  course: Course;
  assignment?: Assignment;
  /** The download. Absent for a regrade. */
  path?: string;
  as?: Opening['as'];
  /** The folder of grades. A named assignment's are in a folder of their own inside it. */
  out: string;
  /** In course order. */
  only?: string[];
  rosterPath?: string;
  column?: string;
  /** The run belongs with the earlier grades, whatever it looks like. */
  merge: boolean;
  /** Students whose names differ from the earlier ones are the same people. */
  renamed: boolean;
  /** How many students are graded at once. */
  jobs: number;
  /** A path as the instructor would type it. */
  shown(path: string): string;
  /** The command as it was typed, but for these changes. An option that is `undefined` is left out. */
  commandWith(options: Record<string, string | undefined>, assignment?: string): string;
}
