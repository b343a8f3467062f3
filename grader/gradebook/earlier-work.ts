// What students handed in for earlier assignments, for this one's files to import.
import { basename, dirname, join } from 'node:path';
import type { Course } from '../course/course.ts';
import type { Student } from './gradebook.ts';
import { type OpenHandIn, openHandIn } from './hand-ins.ts';
import { OUTPUT } from './output-names.ts';
import { joinAcrossAssignments, mergePeople } from './people.ts';
import { readResults } from './results-file.ts';
import { holdsTrial } from './trial.ts';

/** One student's hand-ins for each earlier assignment, in the order of the term. */
export type EarlierWork = { assignment: string; handIns: OpenHandIn[] }[];

interface EarlierBook {
  assignment: string;
  records: Map<Student, Pick<Student, 'id' | 'handIns'>>;
}

/** The earlier gradebooks are read only once someone's import needs them. */
export function earlierWorkFinder(
  course: Course,
  out: string,
  current: string | undefined,
  students: Student[],
): (student: Student) => EarlierWork {
  let books: EarlierBook[] | undefined;

  function read(folder: string): EarlierBook[] {
    const results = readResults(join(folder, OUTPUT.results));
    if (!results || holdsTrial(results)) return [];
    const records = results.students.map((student) => ({ ...mergePeople(student), handIns: student.handIns }));
    return [{ assignment: basename(folder), records: joinAcrossAssignments(students, records) }];
  }

  return (student) => {
    books ??= foldersBefore(course, out, current).flatMap(read);
    return books.flatMap(({ assignment, records }) => {
      const record = records.get(student);
      return record ? { assignment, handIns: record.handIns.map((each) => openHandIn(each, record.id)) } : [];
    });
  };
}

/** The grades of `grade PATH` lie in the folder itself, and come before all others. */
function foldersBefore({ assignments, ids }: Course, out: string, current: string | undefined): string[] {
  const upTo = (dir: string, names: string[], last: string): string[] =>
    names.includes(last) ? [dir, ...names.slice(0, names.indexOf(last)).map((name) => join(dir, name))] : [];
  if (current !== undefined)
    return upTo(
      out,
      assignments.map(({ id }) => id),
      current,
    );
  // Without assignments, a later week is sent to a folder that is named after its first exercise.
  return upTo(dirname(out), ids, basename(out));
}
