// Writes a run's results, and everything that is made from them.
import { existsSync, writeFileSync } from 'node:fs';
import { zipOf } from '../base/zip-of.ts';
import type { Course } from '../course/course.ts';
import { lmsOf } from '../downloads/lms/index.ts';
import type { Lms } from '../downloads/lms/lms.ts';
import type { Member } from '../downloads/sheets/roster.ts';
import type { Suite } from '../suite/suite.ts';
import { ADJUSTMENTS_TEMPLATE } from './adjustments.ts';
import { type Changes, changesBetween } from './changes.ts';
import { type LongInput, longInputsOf } from './long-inputs.ts';
import { type OutputFile, OutputFolder } from './output-folder.ts';
import { OUTPUT } from './output-names.ts';
import type { Plan } from './plan.ts';
import type { Request } from './request.ts';
import type { Results, StudentResult } from './results.ts';
import { formatResults } from './results-file.ts';
import { type Term, termWith } from './term.ts';
import { feedbackPaths, fillSheet, type Upload } from './upload.ts';

/** What the report tells, and results.json does not hold. */
export interface RunFacts {
  changes?: Changes;
  longInputs?: LongInput[];
  /** How many entries the page of similar work has. */
  similarWork?: number;
}

/** Words the results. */
export interface Writer {
  report(run: RunFacts): Iterable<string>;
  /** The page of similar work, and how many entries it has. */
  copies(): { count: number; page(): Iterable<string> };
  gradesSheet(): string;
  page(student: StudentResult): string;
  plainFeedback(student: StudentResult): string;
  oneLineFeedback(student: StudentResult): string;
  termSheet(term: Term): string;
  termOverview(term: Term): Iterable<string>;
}

/** What a run did. */
export interface Published extends Pick<Plan, 'folder' | 'isDiverted' | 'doubt'> {
  course: Course;
  results: Results;
  changes?: Changes;
  similarWork: number;
  upload?: Upload;
  /** The system that the work came from or the grades go to. */
  lms?: Lms;
  term?: Term;
  /** The path of the trial that it replaced. */
  replacedTrial?: string;
  /** An earlier upload was out of date, and there is no new one. */
  removedUpload: boolean;
  /** The download has a grade sheet of its own, and a class list was given in its place. */
  isSheetUnused: boolean;
  /** The paths at which files that were edited by hand are kept. */
  keptEdits: string[];
  /** Later assignments that import from this one, and are graded already. */
  dependents: string[];
}

export async function publish(
  request: Request,
  planned: Plan,
  results: Results,
  suites: Suite[],
  writer: Writer,
): Promise<Published> {
  const { folder, found, earlier, roster, doubt, isDiverted } = planned;
  const sheet = roster?.sheet;
  const onSheet = sheet ? studentsByMember(planned, results) : new Map<Member, StudentResult>();
  const upload =
    sheet && !doubt && !planned.hasOutgrownSheet ? await fillSheet(sheet, onSheet, writer.oneLineFeedback) : undefined;
  const lms = sheet?.lms ?? results.runs.map(({ layout }) => lmsOf(layout)).findLast(Boolean);
  const feedbackOf = lms?.feedback?.format === 'html' ? writer.page : writer.plainFeedback;
  const recipients = lms ? [...feedbackPaths(lms, results.students, onSheet)] : [];
  const zipped = recipients.map(([path, student]) => ({ path, content: () => feedbackOf(student) }));

  const lastPath = found?.runs.at(-1)?.path;
  // A trial is replaced, but when it is repeated its changes are still news.
  const before = earlier || lastPath === results.runs.at(-1)?.path ? found : undefined;
  const changes = before && changesBetween(before, results, !planned.download);

  const copies = writer.copies();
  const views: OutputFile[] = [
    ...results.students.map((student): OutputFile => [student.feedback as string, () => [writer.page(student)]]),
    [
      OUTPUT.report,
      () => writer.report({ changes, longInputs: longInputsOf(suites, results), similarWork: copies.count }),
    ],
    [OUTPUT.grades, () => [writer.gradesSheet()]],
  ];
  if (copies.count > 0) views.push([OUTPUT.copies, copies.page]);
  if (upload) views.push([upload.name, () => [upload.bytes]]);
  if (zipped.length > 0) views.push([OUTPUT.feedbackZip, async () => [await zipOf(zipped)]]);
  results.files = views.map(([name]) => name);
  // results.json goes last, so that after a kill the rerun finds the earlier grades, and reports what changed.
  const term = isDiverted ? undefined : termWith(request.course, planned.others, results);
  const keptOfTerm = term ? await publishTerm(request.out, term, writer) : [];
  const keptEdits = await folder.write([...views, [OUTPUT.results, () => formatResults(results)]], found?.files);
  if (!existsSync(folder.path(OUTPUT.adjustments)))
    writeFileSync(folder.path(OUTPUT.adjustments), ADJUSTMENTS_TEMPLATE);

  const hadUpload = earlier !== undefined && !!found?.files.some((name) => name.startsWith('upload.'));
  return {
    folder,
    isDiverted,
    doubt,
    course: request.course,
    results,
    changes,
    similarWork: copies.count,
    upload,
    lms,
    term,
    replacedTrial: earlier ? undefined : lastPath,
    removedUpload: hadUpload && !upload,
    keptEdits: [...keptEdits, ...keptOfTerm],
    isSheetUnused: !!planned.download?.sheet && !sheet,
    dependents: dependentsOf(request, planned),
  };
}

/** False where some work went ungraded. Points that staff have yet to give do not count. */
export function isComplete({ results, changes }: Published): boolean {
  const hasUnreadPart = ({ handIns }: StudentResult): boolean =>
    handIns.some(({ run, unreadable }) => unreadable && run === results.runs.length - 1);
  const isShort = (student: StudentResult): boolean => student.state === 'ungraded' || hasUnreadPart(student);
  return !changes?.kept.length && !results.students.some(isShort);
}

function studentsByMember({ everyone }: Plan, { students }: Results): Map<Member, StudentResult> {
  return new Map(everyone.flatMap(({ member }, index) => (member ? [[member, students[index] as StudentResult]] : [])));
}

function publishTerm(out: string, term: Term, writer: Writer): Promise<string[]> {
  return new OutputFolder(out).write([
    [OUTPUT.term, () => [writer.termSheet(term)]],
    [OUTPUT.overview, () => writer.termOverview(term)],
  ]);
}

function dependentsOf({ course, assignment }: Request, { download, others }: Plan): string[] {
  if (!download || !assignment) return [];
  const later = course.assignments.slice(course.assignments.indexOf(assignment) + 1).map(({ id }) => id);
  return others.flatMap(({ column: { id }, needsEarlierWork }) => (needsEarlierWork && later.includes(id) ? id : []));
}
