// What a run will do. Every reason to refuse is found here, before anything is graded or written.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { realPathOf } from '../base/paths.ts';
import { problem } from '../base/problem.ts';
import type { Download } from '../downloads/download.ts';
import { openDownload } from '../downloads/open.ts';
import { isFromLms } from '../downloads/sections.ts';
import { type AdjustmentRow, notesByStudent, readAdjustments } from './adjustments.ts';
import { takeAttendance } from './attendance.ts';
import {
  requireNoLostAdjustments,
  requireOwnColumn,
  requireSameClass,
  requireSameCourse,
  requireSomeoneOnRoster,
} from './belonging.ts';
import { type Scope, scopeOf } from './counted.ts';
import { type Enrolled, enrol } from './enrol.ts';
import type { Gradebook } from './gradebook.ts';
import { gradebookMessages } from './messages.ts';
import { requireSameNumberedClass } from './numbered-class.ts';
import { OutputFolder } from './output-folder.ts';
import { OUTPUT } from './output-names.ts';
import { byAlias, type Named } from './people.ts';
import type { Request } from './request.ts';
import type { Results } from './results.ts';
import { gradebookOf, readResults } from './results-file.ts';
import { givenRoster, impliedRoster, isNew, type RunRoster } from './rosters.ts';
import { otherSummaries, type Summary } from './term.ts';
import { holdsTrial, isTrial } from './trial.ts';

export interface Plan extends Scope {
  folder: OutputFolder;
  /** What is in the folder now. */
  found?: Results;
  /** The same, unless it is a trial that this run replaces. */
  earlier?: Gradebook;
  trial: boolean;
  /** A trial that goes beside real grades, into a folder of its own. */
  isDiverted: boolean;
  download?: Download;
  roster?: RunRoster;
  everyone: Enrolled[];
  /** The term's other assignments. */
  others: Summary[];
  /** Read afresh on each call, since staff may edit the file during a long run. */
  adjustments(): Promise<AdjustmentRow[]>;
}

const NO_DOWNLOAD: Download = { layout: 'stored', senders: [], leftOut: [] };

export async function plan(request: Request): Promise<Plan> {
  const { course, assignment, out, path, shown } = request;
  const home = join(out, assignment?.id ?? '');
  const atHome = readResults(join(home, OUTPUT.results));
  if (!path && !atHome) throw problem(gradebookMessages, (m) => m.noGrades(shown(home)));

  const given = await givenRoster(request, atHome?.roster);
  const download =
    path === undefined
      ? undefined
      : await open(request, path, [...(given?.members ?? []), ...(atHome?.students ?? [])]);
  const source = download && { path: realPathOf(path as string), layout: download.layout };
  const trial = source ? isTrial(course.dir, source) : holdsTrial(atHome as Results);
  const { dir, found } = trial ? placeForTrial(home, atHome) : { dir: home, found: atHome };
  const continuesTrial = !source || (trial && request.only !== undefined && found?.runs.at(-1)?.path === source.path);
  const earlier = found && (continuesTrial || !holdsTrial(found)) ? gradebookOf(found) : undefined;
  if (earlier) requireSameCourse(request, earlier, dir);

  const roster = given ?? (await impliedRoster(request, download, earlier?.roster));
  const others = dir === home ? otherSummaries(course, out, assignment?.id) : [];
  if (roster && assignment) requireOwnColumn(request, roster, others);
  if (!found && !trial) requireNoLostAdjustments(request, others);

  const hasNewRoster = isNew(roster);
  const adjusted = new Set(
    found?.students.flatMap(({ id, adjustments, comments }) => (adjustments || comments ? id : [])),
  );
  const enrolment = enrol(takeAttendance(download ?? NO_DOWNLOAD, roster), earlier?.students ?? [], {
    hasRoster: roster !== undefined,
    hadRoster: earlier?.roster !== undefined,
    isWholeClass: hasNewRoster && !request.merge,
    areRenamed: request.renamed,
    isKept: ({ id }) => adjusted.has(id),
  });
  if (earlier) requireSameClass(request, enrolment, hasNewRoster, dir);
  if (earlier && download && !isFromLms(download)) await requireSameNumberedClass(request, enrolment, dir);
  if (given) requireSomeoneOnRoster(given, enrolment);

  const scope = await scopeOf(request, download, earlier, roster);
  if (scope.doubt && given) throw scope.doubt;

  const folder = new OutputFolder(dir, found?.files);
  const file = folder.path(OUTPUT.adjustments);
  // A try of the model answers is no place for a class's adjustments.
  const ignoresAdjustments = trial && (download ?? found?.runs[0])?.layout === 'student';
  const adjustments = async (): Promise<AdjustmentRow[]> =>
    existsSync(file) && !ignoresAdjustments ? readAdjustments(shown(file), readFileSync(file), course, assignment) : [];
  const students = enrolment.everyone.map(({ student }) => student);
  notesByStudent(await adjustments(), students);

  const uploads = roster?.sheet ? [OUTPUT.upload, OUTPUT.workbook] : [];
  folder.checkRoomFor([
    OUTPUT.grades,
    OUTPUT.report,
    ...uploads,
    ...students.flatMap(({ feedback }) => feedback ?? []),
  ]);
  if (assignment) new OutputFolder(out).checkRoomFor([OUTPUT.term, OUTPUT.overview]);
  const isRoster = (name: string): boolean => realPathOf(folder.path(name)) === realPathOf(request.rosterPath ?? '');
  if (given && found?.files.some(isRoster)) throw problem(gradebookMessages, (m) => m.rosterInTheWay(given.name));

  const { everyone } = enrolment;
  return {
    ...scope,
    folder,
    found,
    earlier,
    trial,
    isDiverted: dir !== home,
    download,
    roster,
    everyone,
    others,
    adjustments,
  };
}

function open(request: Request, path: string, known: Named[]): Promise<Download> {
  const { course, as, out } = request;
  return openDownload(course, {
    path,
    as,
    output: { dir: out, names: [...Object.values(OUTPUT), ...course.assignments.map(({ id }) => id)] },
    knownIds: new Set(known.flatMap(byAlias)),
    commandWith: (reading) => request.commandWith({ as: reading }),
  });
}

/** A trial never touches real grades: beside them, it goes into `trial/`. */
function placeForTrial(dir: string, found: Results | undefined): { dir: string; found?: Results } {
  if (!found || holdsTrial(found)) return { dir, found };
  const inner = join(dir, OUTPUT.trial);
  return placeForTrial(inner, readResults(join(inner, OUTPUT.results)));
}
