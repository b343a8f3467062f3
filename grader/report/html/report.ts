import { concernsOf } from '../../gradebook/concerns.ts';
import type { RunFacts } from '../../gradebook/publish.ts';
import type { AdjustedGrade, Results, StudentResult } from '../../gradebook/results.ts';
import { statisticsOf } from '../../gradebook/statistics.ts';
import { dateOf } from '../class-words.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { renderDistribution, renderFigures, renderPassRates } from './charts.ts';
import { classTableOf } from './class-table.ts';
import { Directory } from './directory.ts';
import type { Assets } from './document.ts';
import { Findings } from './findings.ts';
import { html } from './html.ts';
import { renderHardCases, renderMistakes } from './mistakes.ts';
import { renderStaffPage } from './staff-page.ts';

/**
 * The staff's page: what to teach next, and whom to look at.
 * Students' code and failures stay compressed in it until someone opens them.
 */
export function renderReport(results: Results, run: RunFacts, page: PageSetting, assets: Assets): Iterable<string> {
  const { language } = page;
  const { students } = results;
  const m = pageMessages[language];
  const statistics = statisticsOf(results);
  const directory = new Directory(students, language);
  const findings = new Findings(students, directory, language);

  // The filters are listed in the order in which they are drawn.
  const people = [findings.attention(concernsOf(results), run.similarWork), findings.changes(run.changes)];
  const charts = [renderPassRates(statistics, directory, page), renderDistribution(statistics, page)];
  const lessons = [renderMistakes(results, directory, page), renderHardCases(statistics, page)];
  return renderStaffPage(
    {
      kind: m.report,
      title: page.title,
      note: html`${m.gradedOn(dateOf(results.runs.at(-1)?.at))}<br>${m.staffOnly}`,
      overview: html`${renderFigures(results, statistics, page)}
<div class="columns"><div>${lessons}</div><div>${people}${charts}</div></div>`,
      sections: { mistakes: gradeMessages[language].commonMistakes, attention: m.attention, 'pass-rates': m.passRates },
      table: classTableOf(students, page),
      directory,
      data: { 'page-data': [page], 'input-data': [run.longInputs ?? []], 'student-data': withoutRepeats(students) },
    },
    assets,
  );
}

/** Leaves out the code and the details that the evidence holds anyway. */
function* withoutRepeats(students: StudentResult[]): Generator<StudentResult> {
  const brief = ({ id, status, score, rawScore, max, run, replaced }: AdjustedGrade): AdjustedGrade => ({
    id,
    status,
    score,
    rawScore,
    max,
    run,
    replaced,
  });
  for (const student of students) yield { ...student, handIns: [], exercises: student.exercises.map(brief) };
}
