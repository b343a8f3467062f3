// What a person should look at before the grades go out.
import { posix } from 'node:path';
import type { LeftOut } from '../downloads/download.ts';
import { contradicts } from '../downloads/person.ts';
import { nameMatcher, parseSourceName } from '../submission/file-names.ts';
import type { Trouble } from '../submission/trouble.ts';
import { isSameSuite } from '../suite/digest.ts';
import type { Grade } from './gradebook.ts';
import type { Results, StudentResult } from './results.ts';

/** An exercise, a file, or why work could not be graded. */
export type Detail = string | Trouble;

/** The details of a concern about a student, if there is one. */
type Test = (student: StudentResult) => Detail[] | false | undefined;

const some = (details: Detail[]): Detail[] | false => details.length > 0 && details;
const idsWhere =
  (holds: (grade: Grade) => unknown): Test =>
  ({ exercises }) =>
    some(exercises.filter(holds).map(({ id }) => id));

/** The most pressing first. */
function testsFor({ course, runs, roster }: Results) {
  const digests: Record<string, string> = Object.assign({}, ...runs.map(({ suites }) => suites));
  const isStale = ({ id, run = -1, status }: Grade): boolean =>
    status !== 'missing' && !isSameSuite(runs[run]?.suites[id] ?? '', digests[id] ?? '');
  const match = nameMatcher(course.exercises.map(({ id, file = id }) => file));
  const isNamedAsAnswer = (path: string): boolean => match(posix.basename(path)) !== undefined;
  const couldBeAnswer = (path: string): boolean =>
    !!parseSourceName(path) && !path.endsWith('.txt') && !isNamedAsAnswer(path);
  const lacksSome = ({ exercises }: StudentResult): boolean => exercises.some(({ status }) => status === 'missing');
  const passedOver = ({ handIns }: StudentResult): string[] => handIns.flatMap((each) => each.passedOver ?? []);

  return {
    ungraded: ({ state, exercises }) =>
      state === 'ungraded' && some(exercises.flatMap(({ score, trouble }) => (score === null && trouble) || [])),
    'not-graded-yet': (student) =>
      student.state === 'ungraded' && idsWhere(({ score, trouble }) => score === null && !trouble)(student),
    'unread-part': ({ handIns, score, exercises }) =>
      score !== null &&
      !exercises.some(({ status }) => status === 'ungraded') &&
      some(handIns.at(-1)?.unreadable ?? []),
    unfinished: ({ state, manual = [] }) =>
      state === 'unfinished' && manual.flatMap(({ id, score }) => (score === null ? id : [])),
    'outside-work': (student) => some(passedOver(student).filter(isNamedAsAnswer)),
    'no-work': (student) =>
      student.state === 'no-work' && !passedOver(student).some(isNamedAsAnswer) && (student.unusedFiles ?? []),
    'unmatched-files': (student) =>
      student.state === 'graded' && lacksSome(student) && some((student.unusedFiles ?? []).filter(couldBeAnswer)),
    'several-files': ({ exercises }) => some(exercises.flatMap(({ file, otherFiles }) => (otherFiles && file) || [])),
    stale: idsWhere(isStale),
    link: ({ link }) => link !== undefined && [link],
    'other-name': ({ name, otherNames = [], group }) =>
      roster?.sheet && !group && some(otherNames.filter((other) => contradicts(name, other))),
    'not-on-roster': ({ notOnRoster }) => notOnRoster && [],
    'not-submitted': ({ submitted }) => !submitted && [],
    'unreadable-time': ({ unreadableTime, lateness }) => unreadableTime !== undefined && !lateness && [unreadableTime],
    late: ({ late, lateness }) => late && !lateness?.percent && [],
    'late-charged': ({ lateness }) => !!lateness?.percent && [`−${lateness.percent}%`],
  } satisfies Record<string, Test>;
}

type StudentConcern = keyof ReturnType<typeof testsFor>;
export type ConcernKind = StudentConcern | LeftOut['reason'];

export interface Concern {
  kind: ConcernKind;
  items: { student?: StudentResult; details: Detail[] }[];
}

export function concernsOf(results: Results): Concern[] {
  const tests = Object.entries(testsFor(results)) as [StudentConcern, Test][];
  const ofStudents = tests.map(([kind, test]) => ({
    kind,
    items: results.students.flatMap((student) => {
      const details = test(student);
      return details ? { student, details } : [];
    }),
  }));

  // A later run over the same folder has the last word on it.
  const leftOut = [...new Map(results.runs.map((run) => [run.path, run.leftOut])).values()].flat();
  const ofFiles = (['unsafe', 'no-owner', 'earlier-attempt'] as const).map((kind) => ({
    kind,
    items: leftOut.filter(({ reason }) => reason === kind).map(({ path }) => ({ details: [path] })),
  }));
  return [...ofStudents, ...ofFiles].filter(({ items }) => items.length > 0);
}
