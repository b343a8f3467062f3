// What a person should look at before the grades go out.
import type { Trouble } from '../judge/verdict.ts';
import { parseSourceName } from '../submission/file-names.ts';
import { isSameSuite } from '../suite/digest.ts';
import type { Grade, LeftOut, Results, Student } from './results.ts';

type StudentConcern =
  | 'ungraded'
  | 'not-graded-yet'
  | 'no-work'
  | 'unmatched-files'
  | 'several-files'
  | 'stale'
  | 'link'
  | 'not-on-roster'
  | 'not-submitted'
  | 'late';

export type ConcernKind = StudentConcern | LeftOut['reason'];

/** An exercise, a file, or why work could not be graded. */
export type Detail = string | Trouble;

export interface Concern {
  kind: ConcernKind;
  items: { student?: Student; details: Detail[] }[];
}

/** The most pressing first. */
export function concernsOf({ runs, students }: Results): Concern[] {
  const digests: Record<string, string> = Object.assign({}, ...runs.map(({ suites }) => suites));
  const isStale = ({ id, run = -1, status }: Grade): boolean =>
    status !== 'missing' && !isSameSuite(runs[run]?.suites[id] ?? '', digests[id] ?? '');
  const some = (details: Detail[]): Detail[] | false => details.length > 0 && details;
  const where = (test: (grade: Grade) => unknown) => (student: Student) =>
    some(student.exercises.filter(test).map(({ id }) => id));

  const tests: Record<StudentConcern, (student: Student) => Detail[] | false | undefined> = {
    ungraded: ({ exercises }) => some(exercises.flatMap(({ score, trouble }) => (score === null && trouble) || [])),
    'not-graded-yet': where(({ score, trouble }) => score === null && !trouble),
    'no-work': (student) => student.state === 'no-work' && (student.unusedFiles ?? []),
    'unmatched-files': (student) =>
      student.state === 'graded' &&
      student.exercises.some(({ status }) => status === 'missing') &&
      some((student.unusedFiles ?? []).filter((path) => parseSourceName(path) && !path.endsWith('.txt'))),
    'several-files': ({ exercises }) => some(exercises.flatMap(({ file, otherFiles }) => (otherFiles && file) || [])),
    stale: where(isStale),
    link: ({ link }) => link !== undefined && [link],
    'not-on-roster': ({ notOnRoster }) => notOnRoster && [],
    'not-submitted': ({ submitted }) => !submitted && [],
    late: ({ late }) => late && [],
  };
  const ofStudents = (Object.keys(tests) as StudentConcern[]).map((kind) => ({
    kind,
    items: students.flatMap((student) => {
      const details = tests[kind](student);
      return details ? { student, details } : [];
    }),
  }));

  // A later run over the same folder has the last word on it.
  const leftOut = [...new Map(runs.map((run) => [run.path, run.leftOut])).values()].flat();
  const ofFiles = (['unsafe', 'no-owner', 'earlier-attempt'] as const).map((kind) => ({
    kind,
    items: leftOut.filter(({ reason }) => reason === kind).map(({ path }) => ({ details: [path] })),
  }));
  return [...ofStudents, ...ofFiles].filter(({ items }) => items.length > 0);
}
