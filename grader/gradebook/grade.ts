// `grade` and `regrade`: plan, judge each student, derive the totals, write.
import { join } from 'node:path';
import pMap from 'p-map';
import { isInside, realPathOf } from '../base/paths.ts';
import { problem } from '../base/problem.ts';
import { refuseEdition } from '../course/course.ts';
import type { Download } from '../downloads/download.ts';
import { VERSION } from '../installation.ts';
import { layersInForce } from '../sandbox/launch.ts';
import { fullSuiteFinder, fullSuites } from '../suite/build.ts';
import { digestOf } from '../suite/digest.ts';
import type { Suite } from '../suite/suite.ts';
import { notesByStudent } from './adjustments.ts';
import { describeCourse } from './belonging.ts';
import { earlierWorkFinder } from './earlier-work.ts';
import type { Enrolled } from './enrol.ts';
import { gradeStudent, type Marking } from './grade-student.ts';
import type { Gradebook, Run, Student } from './gradebook.ts';
import { withLock } from './lock.ts';
import { gradebookMessages } from './messages.ts';
import { type Plan, plan } from './plan.ts';
import { type Published, publish, type Writer } from './publish.ts';
import type { Request } from './request.ts';
import { FORMAT, type Results } from './results.ts';
import { isNew, storedRoster } from './rosters.ts';
import { resultOf } from './totals.ts';

/** Told how the run is getting on. */
export interface Watcher {
  onWait(): void;
  onStart(download: Download | undefined, students: number): void;
  onProgress(done: number, all: number): void;
}

export async function grade(
  request: Request,
  watcher: Watcher,
  writerFor: (results: Results) => Writer,
): Promise<Published> {
  const { course, out } = request;
  refuseEdition(course);
  if (isInside(join(course.dir, 'exercises'), out)) throw problem(gradebookMessages, (m) => m.outIsPublic);
  return withLock(out, watcher.onWait, async (confirmLock) => {
    const planned = await plan(request);
    const suites = await fullSuites(course, planned.chosen);
    const book = await judgeEveryone(request, planned, suites, watcher);
    const notes = notesByStudent(await planned.adjustments(), book.students);
    const students = book.students.map((each) => resultOf(each, book, request.assignment, notes.get(each.id)));
    const results: Results = { format: FORMAT, ...book, files: [], students };
    confirmLock();
    return publish(request, planned, results, suites, writerFor(results));
  });
}

async function judgeEveryone(request: Request, planned: Plan, suites: Suite[], watcher: Watcher): Promise<Gradebook> {
  const { course, assignment, out, jobs } = request;
  const { everyone, earlier, download, roster, counted, chosen, doubt, hasOutgrownSheet } = planned;
  const runs = [...(earlier?.runs ?? []), describeRun(request, planned, suites)];
  const enrolled = everyone.map(({ student }) => student);
  const marking: Marking = {
    course,
    runs,
    counted,
    chosen,
    isRegrade: !download,
    hasNewRoster: isNew(roster),
    fullSuiteOf: fullSuiteFinder(course, suites),
    earlierWorkOf: earlierWorkFinder(course, out, assignment?.id, enrolled),
  };

  const waiting = new Set(everyone.filter(({ handIns, student }) => (download ? handIns : student.handIns).length > 0));
  const all = waiting.size;
  watcher.onStart(download, all);
  const gradeOne = async (each: Enrolled): Promise<Student> => {
    const student = await gradeStudent(each, marking);
    if (waiting.delete(each)) watcher.onProgress(all - waiting.size, all);
    return student;
  };
  return {
    trial: planned.trial || undefined,
    assignment: assignment?.id,
    course: describeCourse(course, counted),
    runs,
    roster: roster && !hasOutgrownSheet ? storedRoster(roster, doubt ? [] : counted) : earlier?.roster,
    students: await pMap(everyone, gradeOne, { concurrency: jobs }),
  };
}

function describeRun({ course, path }: Request, { download, folder }: Plan, suites: Suite[]): Run {
  return {
    at: new Date().toISOString(),
    path: realPathOf(path ?? folder.dir),
    layout: download?.layout ?? 'stored',
    hanamaru: VERSION,
    node: process.versions.node,
    platform: `${process.platform}-${process.arch}`,
    layers: layersInForce(course.memoryMB),
    suites: Object.fromEntries(suites.map((suite) => [suite.exercise.id, digestOf(suite)])),
    leftOut: download?.leftOut ?? [],
  };
}
