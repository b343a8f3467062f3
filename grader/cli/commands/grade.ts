import pMap from 'p-map';
import picocolors from 'picocolors';
import { concernsOf } from '../../classroom/attention.ts';
import { changesBetween } from '../../classroom/changes.ts';
import { blankRecord } from '../../classroom/enrol.ts';
import { type Graded, gradeStudent } from '../../classroom/grade-student.ts';
import type { HandIn } from '../../classroom/hand-in.ts';
import { describeRun } from '../../classroom/run.ts';
import { statisticsOf } from '../../classroom/statistics.ts';
import { fullSuites } from '../../judge/build-suite.ts';
import type { Suite } from '../../judge/suite.ts';
import { paragraphs, printableLine, wrap } from '../../report/terminal/layout.ts';
import { renderBar } from '../../report/terminal/screen.ts';
import { layersInForce } from '../../sandbox/launch.ts';
import { gradeMessages } from '../../text/messages/grade.ts';
import type { ExitStatus } from '../command-table.ts';
import { openDownload } from '../grading/download.ts';
import { outputFiles } from '../grading/output-files.ts';
import { plan } from '../grading/plan.ts';
import { requestOf } from '../grading/request.ts';
import { noticesView, type Outcome, scoresView } from '../grading/summary.ts';
import type { Invocation } from '../invocation.ts';
import { realPathOf } from '../paths.ts';

/** The progress goes to standard error, about which the screen's colours say nothing. */
const PLAIN = { colours: picocolors.createColors(false) };

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const m = gradeMessages[screen.language];
  const request = requestOf(invocation);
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
  const opening = m.grading(invocation.shown(request.path), m.layout[layout], handIns.length);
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
