// The script of report.html.
import type { StudentResult } from '../../../gradebook/results.ts';
import type { Judgement } from '../../../judge/verdict.ts';
import { renderStudentDetails } from '../student-details.ts';
import type { ReportData } from '../table.ts';
import { workOf } from '../work.ts';
import { dataLines, element } from './dom.ts';
import { StudentTable } from './student-table.ts';

const data: ReportData = JSON.parse(dataLines('report-data')[0] as string);
const table = new StudentTable(data);
const dialog = element<HTMLDialogElement>('dialog');
let studentLines: string[] | undefined;

function unpack(packed: string): Promise<Judgement> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

async function openStudent(index: number, column: string | undefined): Promise<void> {
  studentLines ??= dataLines('student-data');
  const student: StudentResult = JSON.parse(studentLines[index] as string);
  const evidence = new Map<number, Judgement>();
  for (const [run, packed] of Object.entries(student.evidence ?? {})) evidence.set(Number(run), await unpack(packed));
  dialog.innerHTML = renderStudentDetails(student, workOf(student, evidence), data.page).markup;
  dialog.showModal();
  dialog.scrollTop = 0;
  const exercise = column && dialog.querySelectorAll<HTMLDetailsElement>('.exercise')[Number(column)];
  if (!exercise) return;
  exercise.open = true;
  exercise.scrollIntoView();
}

document.addEventListener('click', ({ target }) => {
  const around = (selector: string): HTMLElement | null => (target as Element).closest(selector);
  const [student, group, heading] = ['[data-student]', '[data-group]', '[data-sort]'].map(around);
  if (student) void openStudent(Number(student.dataset.student), around('[data-column]')?.dataset.column);
  else if (group) table.showGroup(group.dataset.group as string);
  else if (heading) table.sortBy(heading);
  else if (around('#close')) dialog.close();
});
