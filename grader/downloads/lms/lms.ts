// The seam between the grader and learning-management systems. Nothing outside this folder asks which one it has.
import type { Catalogue } from '../../base/language.ts';
import type { Entry, File } from '../../submission/tree.ts';
import type { HandIn } from '../download.ts';
import type { Person } from '../person.ts';
import type { Row } from '../sheets/row.ts';
import type { Table } from '../sheets/table.ts';

export interface Lms {
  /** As results.json stores it. */
  id: string;
  name: string;
  /** The entries of a folder that this system named. */
  readDownload(entries: Entry[], hints: NameClues): Promise<LmsEntry[]>;
  /** Its grade sheet, where that comes inside the download and can be read. */
  sheetIn?(entries: Entry[]): Promise<File | undefined>;
  /** Undefined for a table that is not this system's. */
  readSheet(table: Table, wanted: WantedColumn): GradeSheet | undefined;
  /** How it takes a zip of feedback. `upload` is the number of the student's latest upload. */
  feedback?: {
    format: 'text' | 'html';
    pathFor(student: Person & { upload?: number; isOnSheet: boolean }): string | undefined;
  };
  /** Where to upload each file, and what to tick. */
  directions: Catalogue<{ grades: string; feedback?: string }>;
}

/** What helps to take a name apart. */
export interface NameClues {
  isAnswer(fileName: string): boolean;
  /** The ids on the roster and among the earlier grades, folded. */
  knownIds: Set<string>;
}

/** One entry of a download. The entries of one owner with the same `order` are one hand-in. */
export interface LmsEntry extends Omit<HandIn, 'folder'> {
  entry: Entry;
  /** Absent for an account that is no student's, such as a test student. */
  owner: Person | undefined;
  /** The student's own name for the file. Absent for a folder of files, and for a receipt. */
  fileName?: string;
  /** Text typed into the LMS, in place of a file. */
  isTextEntry?: boolean;
}

/** Which column takes the grades: the one that the instructor `named`, or else the only one with a `likely` name. */
export interface WantedColumn {
  named?: string;
  likely: string[];
  /** The names of the course's other assignments, whose columns are never taken unasked. */
  unlikely?: string[];
}

export interface GradeSheet {
  /** Under the header that the system means, which may not be the one that was found. */
  table: Table;
  /** The students' rows. */
  rows: Row[];
  column: number;
  /** Tells this assignment's place in the LMS from another's, where the sheet does. */
  target?: string;
  /** What the roster's usual columns do not say, or say wrongly. */
  describe(row: Row): Partial<Person> & { submitted?: string; late?: boolean };
  /** The points that a row's grade is out of. Undefined where the sheet takes ours as they are. */
  maxOf(row: Row): string | undefined;
  /** The system skips a grade above the maximum. */
  isCapped?: boolean;
  /** The system takes its own penalty from late work. */
  chargesLateness?: boolean;
  /** A group's work comes under the id of one of its members. */
  listsGroupsByMember?: boolean;
  isExcused?(row: Row): boolean;
  /** The file to upload. It changes these rows' grades, and nothing else. */
  fill(marks: Map<Row, Mark>): Promise<{ extension: 'csv' | 'xlsx'; bytes: Buffer }>;
}

export interface Mark {
  grade: string;
  /** One line, in plain text. */
  feedback: string;
}
