// The way back into the LMS: its grade sheet filled in, and the names for its zip of feedback.
import { max } from 'd3-array';
import type { Lms, Mark } from '../downloads/lms/lms.ts';
import type { Member, Roster } from '../downloads/sheets/roster.ts';
import type { Row } from '../downloads/sheets/row.ts';
import { numberInCell } from '../downloads/sheets/table.ts';
import { roundScore } from '../values/points.ts';
import type { StudentResult } from './results.ts';

type Sheet = NonNullable<Roster['sheet']>;

export interface Upload {
  name: string;
  bytes: Buffer;
  lms: Lms;
  heading: string;
  filled: number;
  untouched: number;
}

/** `summaryOf` puts a student's feedback in one line. */
export async function fillSheet(
  sheet: Sheet,
  students: Map<Member, StudentResult>,
  summaryOf: (student: StudentResult) => string,
): Promise<Upload> {
  const marks = new Map<Row, Mark>();
  for (const [{ rows }, student] of students) {
    for (const row of rows.filter((each) => isToBeFilled(sheet, each, student)))
      marks.set(row, { grade: gradeFor(sheet, row, student), feedback: summaryOf(student) });
  }
  const { extension, bytes } = await sheet.fill(new Map([...marks].sort(([a], [b]) => a.number - b.number)));
  return {
    name: `upload.${extension}`,
    bytes,
    lms: sheet.lms,
    heading: sheet.table.header.at(sheet.column),
    filled: marks.size,
    untouched: sheet.rows.length - marks.size,
  };
}

function isToBeFilled(sheet: Sheet, row: Row, { score, max, state, adjustments }: StudentResult): boolean {
  if (sheet.isExcused?.(row) || score === null || max === 0) return false;
  if (adjustments) return true;
  // Work that the grader made nothing of may have been marked by hand.
  const isMarked = numberInCell(row.at(sheet.column)) !== undefined;
  return state !== 'not-submitted' && !(state === 'no-work' && isMarked);
}

/** The total, scaled to the row's maximum and written as that is. */
function gradeFor(sheet: Sheet, row: Row, student: StudentResult): string {
  const written = sheet.maxOf(row);
  const most = written === undefined ? student.max : (numberInCell(written) as number);
  const share = (student.score as number) / student.max;
  const scaled = roundScore(share * most, most);
  const grade = String(sheet.isCapped || share <= 1 ? Math.min(most, scaled) : scaled);
  return /,\d+$/.test(written ?? '') ? grade.replace('.', ',') : grade;
}

/** Who gets a file in the zip of feedback, by its path there. */
export function feedbackPaths(
  lms: Lms,
  students: StudentResult[],
  onSheet: Map<Member, StudentResult>,
): Map<string, StudentResult> {
  const members = new Map([...onSheet].map(([member, student]) => [student, member]));
  const paths = new Map<string, StudentResult>();
  for (const student of students) {
    if (!student.submitted && !student.comments) continue;
    const upload = max(student.handIns, ({ order }) => order);
    const path = lms.feedback?.pathFor({
      ...(members.get(student) ?? student),
      upload,
      isOnSheet: members.has(student),
    });
    if (path) paths.set(path, student);
  }
  return paths;
}
