import pMap from 'p-map';
import picocolors from 'picocolors';
import { realPathOf } from '../../base/paths.ts';
import type { HandIn } from '../../downloads/hand-in.ts';
import { openDownload } from '../../downloads/open.ts';
import { concernsOf } from '../../gradebook/attention.ts';
import { changesBetween } from '../../gradebook/changes.ts';
import { blankRecord } from '../../gradebook/enrol.ts';
import { type Graded, gradeStudent } from '../../gradebook/grade-student.ts';
import { describeRun } from '../../gradebook/run.ts';
import { statisticsOf } from '../../gradebook/statistics.ts';
import { paragraphs, printableLine, wrap } from '../../report/terminal/layout.ts';
import { renderBar } from '../../report/terminal/screen.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import { layersInForce } from '../../sandbox/launch.ts';
import { fullSuites } from '../../suite/build.ts';
import type { Suite } from '../../suite/suite.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import { outputFiles } from '../grading/output-files.ts';
import { plan } from '../grading/plan.ts';
import { requestOf } from '../grading/request.ts';
import { noticesView, type Outcome, scoresView } from '../grading/summary.ts';
import type { Invocation } from '../invocation.ts';

/** The progress goes to standard error, about which the screen's colours say nothing. */
const PLAIN = { colours: picocolors.createColors(false) };

export async function run(invocation: Invocation, { path }: Operands<'grade'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const m = gradeMessages[screen.language];
  const request = requestOf(invocation, path);
  const download = await openDownload(course, request.path, request.out.dir, request.as);
  const { handIns, layout } = download;
  const suites = await fullSuites(course, request.ids);
  const thisRun = describeRun(realPathOf(request.path), download, suites, layersInForce(course.memoryMB));
  // A rehearsal, so that a refusal comes now and not after the wait.
  plan(
    invocation,
    request,
    thisRun,
    handIns.map((handIn) => blankRecord(handIn, true)),
  );

  const say = (lines: string[]): void =>
    void process[invocation.json ? 'stderr' : 'stdout'].write(`${lines.join('\n')}\n`);
  const opening = m.grading(invocation.screen.shown(request.path), m.layout[layout], handIns.length);
  say([...wrap(printableLine(opening), screen.width), '']);
  const graded = await gradeAll(invocation, suites, handIns, request.jobs);

  // Planned afresh, since the earlier grades or the adjustments may have changed meanwhile.
  const final = plan(invocation, request, thisRun, graded);
  const { out, found, earlier, results, upload } = final;
  // A trial is replaced, but when it is repeated its changes are still news.
  const before = earlier ?? (found?.runs.at(-1)?.path === thisRun.path ? found : undefined);
  const changes = before && changesBetween(before, results, graded);
  const outcome: Outcome = { ...final, changes, statistics: statisticsOf(results), concerns: concernsOf(results) };
  out.replace(results, outputFiles(course, outcome, upload, screen.language), found?.files ?? []);

  if (invocation.json)
    invocation.printJson({ ...results, students: results.students.map((each) => ({ ...each, evidence: undefined })) });
  say(paragraphs(invocation.json ? [] : scoresView(invocation, outcome), noticesView(invocation, outcome)));
  return results.students.some(({ score }) => score === null) || changes?.faults.length ? 2 : 0;
}

async function gradeAll({ course }: Invocation, suites: Suite[], handIns: HandIn[], jobs: number): Promise<Graded[]> {
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r${text}\u001B[K`));
  let done = 0;
  const grade = async (handIn: HandIn): Promise<Graded> => {
    const student = await gradeStudent(course, suites, handIn);
    show(`${renderBar(++done, handIns.length, PLAIN)} ${done} / ${handIns.length}`);
    return student;
  };
  return pMap(handIns, grade, { concurrency: jobs }).finally(() => show(''));
}
