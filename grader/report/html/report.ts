import { inLanguage } from '../../base/language.ts';
import type { Concern } from '../../gradebook/concerns.ts';
import type { AdjustedGrade, Results, StudentResult } from '../../gradebook/results.ts';
import type { Statistics } from '../../gradebook/statistics.ts';
import { dateOf } from '../class-words.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { renderDistribution, renderFigures, renderPassRates } from './charts.ts';
import { type Assets, renderDocument } from './document.ts';
import { Findings } from './findings.ts';
import { type Html, html } from './html.ts';
import { type ReportData, ROWS_AT_ONCE, renderRow, rowOf, type TableRow } from './table.ts';

export interface Overview {
  results: Results;
  statistics: Statistics;
  concerns: Concern[];
}

/** The staff's page. Students' code and failures stay compressed in it until someone opens them. */
export function renderReport(
  { results, statistics, concerns }: Overview,
  page: PageSetting,
  assets: Assets,
): Iterable<string> {
  const m = pageMessages[page.language];
  const findings = new Findings(results.students, page);
  const [attention, mistakes] = [findings.concerns(concerns), findings.mistakes(statistics)];
  const rows = results.students.map(rowOf);
  const data: ReportData = { page, rows, groups: findings.groups.map(({ members }) => members) };

  const body = html`<main>
<header>
<div><p class="over">${page.title && m.report}</p><h1>${page.title ?? m.report}</h1></div>
<p class="note">${m.gradedOn(dateOf(results.runs.at(-1)?.at))}<br>${m.staffOnly}</p>
</header>
${renderFigures(results, statistics, page)}
${attention}
<div class="columns">
<div>${renderDistribution(statistics, page)}${renderPassRates(statistics, page)}</div>
<div>${mistakes}${findings.hardCases(statistics)}</div>
</div>
${renderTable(rows, findings, page)}
</main>
<dialog closedby="any"></dialog>`;
  const title = [page.title, m.report].filter(Boolean).join(' · ');
  return renderDocument(title, page.language, body, assets, {
    'report-data': [data],
    'student-data': withoutRepeats(results.students),
  });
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

function renderTable(rows: TableRow[], { groups }: Findings, page: PageSetting): Html {
  const m = pageMessages[page.language];
  const heading = (key: string | number, label: string, title = label): Html =>
    html`<th scope="col" data-sort="${key}" title="${title}"><button type="button">${label}</button></th>`;
  const headings = [
    heading('name', m.student),
    heading('total', gradeMessages[page.language].total),
    page.exercises.map(({ id, title }, column) => heading(column, id, inLanguage(title, page.language))),
  ];
  const choices = groups.map(
    ({ label, members }, index) => html`<option value="${index}">${label} (${members.length})</option>`,
  );
  return html`<section class="card" id="students"><h2>${m.students}</h2>
<p class="controls"><input type="search" placeholder="${m.search}" aria-label="${m.search}"><select aria-label="${m.students}"><option value="">${m.everyone}</option>${choices}</select></p>
<div class="scroll"><table><thead><tr>${headings}</tr></thead><tbody>${rows.slice(0, ROWS_AT_ONCE).map((row) => renderRow(row, page))}</tbody></table></div>
<p class="note"><output></output> <button type="button" id="more" hidden>${m.showMore}</button></p>
</section>`;
}
