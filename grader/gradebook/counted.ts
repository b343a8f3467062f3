// Which exercises count. An upload holds one assignment's score, so where that is unclear, nothing is guessed.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Problem, problem } from '../base/problem.ts';
import type { Assignment } from '../course/assignment.ts';
import { type Course, exercisesOf } from '../course/course.ts';
import type { Download } from '../downloads/download.ts';
import { chooseFile } from '../judge/choose-file.ts';
import { Submission } from '../submission/submission.ts';
import type { Gradebook, Student } from './gradebook.ts';
import { gradebookMessages } from './messages.ts';
import type { Request } from './request.ts';
import type { RunRoster } from './rosters.ts';

export interface Scope {
  /** The exercises that make up the total. */
  counted: string[];
  /** Those that this run grades. */
  chosen: string[];
  /** Set where the total may not be what the sheet's column is for. It says what would settle that. */
  doubt?: Problem;
  /** The last sheet's column took other exercises than count now, so it gets no upload. */
  hasOutgrownSheet?: true;
}

export async function scopeOf(
  request: Request,
  download: Download | undefined,
  earlier: Gradebook | undefined,
  roster: RunRoster | undefined,
): Promise<Scope> {
  const { course, assignment, only } = request;
  if (assignment) return scopeOfAssignment(request, assignment, download);

  const inOrder = (ids: string[]): string[] => exercisesOf(course).filter((id) => ids.includes(id));
  const before = inOrder(earlier?.course.exercises.map(({ id }) => id) ?? []);
  const chosen = only ?? (download ? course.ids : before);
  const counted = inOrder([...before, ...chosen]);
  const [sheet, last] = [roster?.sheet, earlier?.roster?.sheet];
  const isSameColumn = last?.target === sheet?.target && (sheet?.target !== undefined || !only || !download);
  if (!sheet || (isSameColumn && isDeepStrictEqual(inOrder(last?.exercises ?? []), counted)))
    return { counted, chosen };

  if (roster?.origin === 'stored') return { counted, chosen, hasOutgrownSheet: true };
  if (!only && !last && earlier && cameTogether(earlier, counted)) return { counted, chosen };

  const inEveryRun = before.filter((id) => earlier?.runs.every(({ suites }) => Object.hasOwn(suites, id)));
  const meant = only ?? (download ? await answeredIn(download, course, counted) : inEveryRun);
  const others = counted.filter((id) => !meant.includes(id));
  const othersWithWork = others.filter((id) => hasWorkOn(id, earlier?.students ?? []));
  if (others.length === 0) return { counted, chosen };
  if (only && othersWithWork.length === 0) return { counted: only, chosen };
  return { counted, chosen, doubt: whichCount(request, { meant, counted, othersWithWork }) };
}

/** Whether one earlier download answered all these exercises, so that they are one assignment's. */
function cameTogether({ runs, students }: Gradebook, ids: string[]): boolean {
  return runs.some((_, run) => {
    const onlyThen = students.filter(({ handIns }) => handIns.every((handIn) => handIn.run === run));
    return ids.every((id) => hasWorkOn(id, onlyThen));
  });
}

const hasWorkOn = (id: string, students: Student[]): boolean =>
  students.some(({ grades }) => grades.some((grade) => grade.id === id && grade.status !== 'missing'));

async function scopeOfAssignment(
  request: Request,
  assignment: Assignment,
  download: Download | undefined,
): Promise<Scope> {
  const { course, only } = request;
  const { id, exercises } = assignment;
  const stray = only?.find((each) => !exercises.includes(each));
  if (stray) throw problem(gradebookMessages, (m) => m.notInAssignment(stray, id));

  const isOtherWork = download && (await answeredIn(download, course, exercises, 1)).length === 0;
  const instead = isOtherWork ? await answeredIn(download, course, course.ids) : [];
  // One student's resubmission may well be of the wrong files, but not a whole class's.
  if (instead.length > 0 && !request.merge) {
    const commands = assignmentsWith(course, instead).map((other) => request.commandWith({}, other.id));
    const anyway = request.commandWith({ merge: '' });
    throw problem(gradebookMessages, (m) => m.otherAssignment(id, listed(instead, course), commands, anyway));
  }
  return { counted: exercises, chosen: only ?? exercises };
}

/** Those of `ids` that anyone has written an answer to. It stops looking once it has found `enough`. */
async function answeredIn(
  { senders }: Download,
  course: Course,
  ids: string[],
  enough = ids.length,
): Promise<string[]> {
  const answered = new Set<string>();
  for (const { folder } of senders.flatMap(({ handIns }) => handIns)) {
    if (answered.size >= enough) break;
    const submission = await Submission.search(folder, course.files);
    for (const id of ids.filter(
      (each) => !answered.has(each) && submission.inventory.candidates.has(course.fileOf(each)),
    )) {
      const { source, verdict } = await chooseFile(submission, course.exercise(id));
      if (source || verdict.status !== 'missing') answered.add(id);
    }
  }
  return ids.filter((id) => answered.has(id));
}

const assignmentsWith = (course: Course, ids: string[]): Assignment[] =>
  course.assignments.filter(({ exercises }) => exercises.some((id) => ids.includes(id)));

/** With `…` for the middle of a run of neighbours: `ex01 … ex04, ex09`. */
function listed(ids: string[], course: Course): string {
  const isListed = (position: number): boolean => ids.includes(course.ids[position] ?? '');
  const isInner = (position: number): boolean => isListed(position - 1) && isListed(position + 1);
  const parts = course.ids.flatMap((id, position) => (isListed(position) ? (isInner(position) ? '…' : id) : []));
  return parts.join(', ').replace(/(, …)+, /g, ' … ');
}

function whichCount(request: Request, ids: Record<'meant' | 'counted' | 'othersWithWork', string[]>): Problem {
  const { meant, counted, othersWithWork } = ids;
  const { course, out, path, shown, commandWith } = request;
  const ownFolder = othersWithWork.length > 0 && { out: shown(join(out, meant[0] ?? '')) };
  const whole = assignmentsWith(course, meant).filter(({ exercises }) => meant.every((id) => exercises.includes(id)));
  const unanswered = counted.filter((id) => !meant.includes(id));

  return problem(gradebookMessages, (m) => {
    const choices = [
      ...whole.map(({ id }) => [m.ifAssignment(id), commandWith({ only: undefined }, id)]),
      ...(meant.length > 0 && path
        ? [[m.ifOnly(listed(meant, course)), commandWith({ only: meant.join(), ...ownFolder })]]
        : []),
      [m.ifAll(listed(counted, course)), commandWith({ only: counted.join() })],
    ];
    const cause = ownFolder
      ? m.holdsOthers(shown(out), listed(othersWithWork, course))
      : m.nobodyHandedIn(listed(unanswered, course));
    const offers = choices.map(([meaning, command]) => `${meaning}\n  ${command}`);
    return [`${cause} ${m.whichCount}`, ...offers, ...(path ? [] : [m.orApart])].join('\n\n');
  });
}
