// One student: their new hand-ins are stored, and their work is judged.
import { posix } from 'node:path';
import type { Time } from '../base/time.ts';
import type { Course } from '../course/course.ts';
import { EDITOR_SETTINGS_FILE } from '../course/editor-settings.ts';
import type { HandIn } from '../downloads/download.ts';
import type { Member } from '../downloads/sheets/roster.ts';
import { assess } from '../judge/assess.ts';
import { abridged, type Judgement, type Verdict } from '../judge/verdict.ts';
import { pinpoint } from '../pinpoint/pinpoint.ts';
import { providedPathOf } from '../sandbox/provided-path.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Suite } from '../suite/suite.ts';
import { cutShort } from '../values/abridge.ts';
import type { EarlierWork } from './earlier-work.ts';
import type { Enrolled } from './enrol.ts';
import { type Grade, isEarned, type Run, type StoredHandIn, type Student } from './gradebook.ts';
import { copyHandIn, type OpenHandIn, openHandIn, storeHandIn, withHandIn } from './hand-ins.ts';
import { pack } from './packing.ts';
import { type Work, workOf } from './work.ts';

/** What is the same for every student of a run. */
export interface Marking {
  course: Course;
  /** This one is the last. */
  runs: Run[];
  /** The exercises that count. */
  counted: string[];
  /** Those that this run grades. */
  chosen: string[];
  /** Whether students who handed in nothing new are graded again. */
  isRegrade: boolean;
  /** Whether the roster's times of handing in are news. */
  hasNewRoster: boolean;
  fullSuiteOf(id: string): Promise<Suite>;
  earlierWorkOf(student: Student): EarlierWork;
}

const MAX_UNUSED_FILES = 50;
/** Pages show no more of a file. */
const MAX_SHOWN_LENGTH = 50_000;

export async function gradeStudent(enrolled: Enrolled, marking: Marking): Promise<Student> {
  const { course, runs, fullSuiteOf } = marking;
  const { student } = enrolled;
  const run = runs.length - 1;
  const hasNewWork = enrolled.handIns.length > 0;
  if (!hasNewWork && student.handIns.length === 0) return student;

  const stated = marking.hasNewRoster ? statedTimeOf(enrolled.member) : undefined;
  const timed = { ...student, unreadableTime: stated ? stated.unreadable : student.unreadableTime };
  const ids = exercisesToJudge(student, hasNewWork, marking);
  if (!hasNewWork) timed.handIns = student.handIns.with(-1, withTime(student.handIns.at(-1) as StoredHandIn, stated));
  if (!hasNewWork && ids.length === 0) return timed;

  const handIns = await gatherHandIns(timed, enrolled.handIns, stated, marking);
  const work = await workOf(course, handIns, () => marking.earlierWorkOf(student));
  const suites = await Promise.all(ids.map(fullSuiteOf));
  const judgement = await assess(course, work.submission, suites, { files: work.files, fullSuiteOf });
  const { exercises, sources } = await pinpoint(course, judgement, suites, work.files);
  const verdicts = exercises.map((verdict) => withoutSuperseded(verdict, work));
  const fresh = verdicts.map((verdict) => gradeOf(verdict, run, work));
  const grades = mergeGrades(student.grades, fresh);
  const allEvidence = Object.entries<string>({
    ...student.evidence,
    [run]: packEvidence({ exercises: verdicts, sources }),
  });
  const evidence = Object.fromEntries(allEvidence.filter(([at]) => grades.some((grade) => grade.run === Number(at))));
  if (!hasNewWork) return { ...timed, grades, evidence };

  const match = nameMatcher(course.files);
  const isUsed = (path: string): boolean => Object.hasOwn(sources, path) || match(posix.basename(path)) !== undefined;
  return {
    ...timed,
    lastRun: run,
    unusedFiles: unusedFilesOf(handIns, isUsed, marking),
    handIns: handIns.map((each) => storeHandIn(each, (path) => each.run !== run || isUsed(path))),
    grades,
    evidence,
  };
}

/** What a roster says of a student's latest hand-in. */
interface StatedTime {
  at?: Time;
  late?: boolean;
  unreadable?: string;
  /** The roster has a place for a time, and it is empty. */
  isBlank: boolean;
}

function statedTimeOf(member: Member | undefined): StatedTime | undefined {
  if (!member) return undefined;
  const { at, late, submitted } = member;
  // Moodle writes `-` for no time.
  const isBlank = submitted === '' || submitted === '-';
  return { at, late, isBlank, unreadable: at || isBlank ? undefined : submitted };
}

/** Where the download has a time of its own, that stands. */
function withTime<Timed extends Pick<HandIn, 'order' | 'at' | 'late'>>(
  handIn: Timed,
  stated: StatedTime | undefined,
): Timed {
  const ownTime = handIn.order === undefined ? undefined : handIn.at;
  const earlierTime = stated?.isBlank ? undefined : handIn.at;
  return { ...handIn, at: ownTime ?? stated?.at ?? earlierTime, late: stated?.late || handIn.late };
}

async function gatherHandIns(
  student: Student,
  added: HandIn[],
  stated: StatedTime | undefined,
  { course, runs }: Marking,
): Promise<OpenHandIn[]> {
  // What could not be read in this same folder has been mended or removed by now, or will be found again.
  const isFromSamePlace = ({ run, order }: OpenHandIn): boolean =>
    added.length > 0 && order === undefined && runs[run]?.path === runs.at(-1)?.path;
  const stored = student.handIns.map((each) => openHandIn(each, student.id));
  let handIns = stored.map((each) => (isFromSamePlace(each) ? { ...each, unreadable: undefined } : each));
  for (const each of added)
    handIns = withHandIn(handIns, await copyHandIn(withTime(each, stated), course.files, runs.length - 1));
  // A repeated hand-in has taken over its earlier time.
  return stated?.isBlank ? handIns.with(-1, withTime(handIns.at(-1) as OpenHandIn, stated)) : handIns;
}

/** Besides the chosen ones, any that counts and has no grade yet: the stored work shows whether it was handed in. */
function exercisesToJudge({ grades, handIns }: Student, hasNewWork: boolean, marking: Marking): string[] {
  const isStored = (id: string): boolean => hasNewWork || handIns.some(({ covers }) => covers?.includes(id) ?? true);
  const isWanted = (id: string): boolean =>
    ((hasNewWork || marking.isRegrade) && marking.chosen.includes(id)) || !grades.some((grade) => grade.id === id);
  return marking.counted.filter((id) => isWanted(id) && isStored(id));
}

/** A file that a later hand-in replaced is no rival to it. */
function withoutSuperseded(verdict: Verdict, { handInOf }: Work): Verdict {
  const run = handInOf(verdict.file ?? '')?.run;
  const rivals = verdict.otherFiles?.filter((path) => handInOf(path)?.run === run);
  return { ...verdict, otherFiles: rivals?.length ? rivals : undefined };
}

function gradeOf(verdict: Verdict, run: number, { handInOf }: Work): Grade {
  const { id, status, score, max, diagnosis, at, remarks, file, otherFiles, trouble, withReference, visible, hidden } =
    verdict;
  const failed = visible && status !== 'passed' ? { visible: visible.failed, hidden: hidden?.failed ?? [] } : undefined;
  const easiest = visible?.failures[0];
  const threw = (easiest?.got.kind === 'threw' && easiest.expected.kind !== 'threw') || undefined;
  const lacksFile = verdict.loadFailure?.kind === 'stopped' && verdict.loadFailure.reason === 'missing-import';
  const needsEarlierWork = lacksFile || verdict.imports?.some((path) => !handInOf(path)) || undefined;
  return {
    id,
    status,
    score,
    max,
    diagnosis,
    at,
    remarks,
    wrongAnswers: verdict.wrongAnswers,
    file,
    otherFiles,
    trouble,
    withReference,
    failed,
    threw,
    needsEarlierWork,
    run,
  };
}

/** A fault of the grader's, or code that it has no copy of, never costs a student an earlier grade. */
function mergeGrades(earlier: Grade[], fresh: Grade[]): Grade[] {
  const grades = new Map(earlier.map((grade) => [grade.id, grade]));
  for (const grade of fresh) {
    const old = grades.get(grade.id);
    if (old && isEarned(old) && !isEarned(grade)) continue;
    const lost =
      old && isEarned(old) && old.score !== grade.score ? [{ run: old.run, status: old.status, score: old.score }] : [];
    const replaced = [...(old?.replaced ?? []), ...lost];
    grades.set(grade.id, replaced.length > 0 ? { ...grade, replaced } : grade);
  }
  return [...grades.values()];
}

function packEvidence({ exercises, sources }: Judgement): string {
  const shown = Object.entries(sources).map(([path, text]) => [path, cutShort(text, MAX_SHOWN_LENGTH)]);
  return pack({ exercises: exercises.map(abridged), sources: Object.fromEntries(shown) });
}

function unusedFilesOf(
  handIns: OpenHandIn[],
  isUsed: (path: string) => boolean,
  { course, counted }: Marking,
): string[] | undefined {
  const paths = handIns.flatMap(({ files, others = [], passedOver = [], unreadable = [] }) => [
    ...Object.keys(files).filter((path) => !isUsed(path)),
    ...others,
    ...passedOver,
    ...unreadable.flatMap(({ path }) => path ?? []),
  ]);
  const provided = counted.flatMap((id) => course.exercise(id).provided);
  const own = [...new Set(paths)].filter(
    (path) => !providedPathOf(path, provided) && posix.basename(path) !== EDITOR_SETTINGS_FILE,
  );
  return own.length > 0 ? own.slice(0, MAX_UNUSED_FILES) : undefined;
}
