// The middle of the report: what the class got wrong, what needs a person, and who is concerned.
import type { Concern } from '../../gradebook/concerns.ts';
import type { StudentResult } from '../../gradebook/results.ts';
import type { Statistics } from '../../gradebook/statistics.ts';
import { describeDetails } from '../class-words.ts';
import { explainDiagnosis, labelDiagnosis } from '../explain.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { type Content, type Html, html } from './html.ts';

const MAX_NAMES = 8;
const MISTAKES_IN_VIEW = 4;
const CONCERNS_IN_VIEW = 6;

/** Draws findings, and gathers the students of each into a group that the table can be filtered by. */
export class Findings {
  readonly groups: { label: string; members: number[] }[] = [];
  readonly #indexes: Map<StudentResult, number>;

  constructor(
    students: StudentResult[],
    private readonly page: PageSetting,
  ) {
    this.#indexes = new Map(students.map((student, index) => [student, index]));
  }

  mistakes({ mistakes }: Statistics): Html {
    const { language, exercises } = this.page;
    const m = gradeMessages[language];
    const items = mistakes.map(({ exercise: id, diagnosis, students }) => {
      const column = exercises.findIndex((each) => each.id === id);
      const exercise = exercises[column] as PageSetting['exercises'][number];
      const label = labelDiagnosis(diagnosis, language);
      return html`<li><h3><span><span class="id">${id}</span> ${label}</span><span class="count">${m.students(students.length)}</span></h3>
${renderBlock(explainDiagnosis(diagnosis, { exercise, language }), this.page)}${this.#names(`${id} ${label}`, students, column)}</li>`;
    });
    const list =
      items.length > 0
        ? this.#folded(items, MISTAKES_IN_VIEW)
        : html`<p class="note">${pageMessages[language].noMistakes}</p>`;
    return html`<section class="card" id="mistakes"><h2>${m.commonMistakes}</h2>${list}</section>`;
  }

  hardCases({ hardCases }: Statistics): Content {
    const m = pageMessages[this.page.language];
    const items = hardCases.map(
      ({ exercise, phase, cases, failed, ran }) =>
        html`<li><span class="id">${exercise}</span> ${m.cases[phase]} ${cases.map((index) => index + 1).join(', ')} <small>${m.failedBy(failed, ran)}</small></li>`,
    );
    return (
      items.length > 0 &&
      html`<section class="card" id="hard-cases"><h2>${m.hardCases}</h2><p class="note">${m.hardCasesAdvice}</p>${this.#folded(items, CONCERNS_IN_VIEW)}</section>`
    );
  }

  concerns(concerns: Concern[]): Content {
    const { language } = this.page;
    const groups = concerns.map(({ kind, items }) => {
      const label = gradeMessages[language].concern[kind];
      const students = items.flatMap(({ student }) => student ?? []);
      const names = students.length > 0 && this.#names(label, students);
      const lines = items.map(
        ({ student, details }) =>
          html`<li>${student && this.#name(student)} ${describeDetails(details, language).join(', ')}</li>`,
      );
      const hasDetails = items.some(({ details }) => details.length > 0);
      return html`<div class="concern" data-concern="${kind}"><h3>${label}</h3>${hasDetails ? this.#folded(lines, CONCERNS_IN_VIEW) : names}</div>`;
    });
    return (
      groups.length > 0 &&
      html`<section class="card" id="attention"><h2>${pageMessages[language].attention}</h2>${groups}</section>`
    );
  }

  #name(student: StudentResult, column?: number): Html {
    return html`<button type="button" data-student="${this.#indexes.get(student)}" data-column="${column}">${student.name ?? student.id}</button>`;
  }

  /** The first few, and a way to the rest, so that the page stays small for a class of thousands. */
  #names(label: string, students: StudentResult[], column?: number): Html {
    const group = this.groups.push({ label, members: students.map((each) => this.#indexes.get(each) as number) }) - 1;
    const all = html`<button type="button" data-group="${group}">${pageMessages[this.page.language].showAll(students.length)} →</button>`;
    return html`<p class="names">${students.slice(0, MAX_NAMES).map((each) => this.#name(each, column))}${students.length > MAX_NAMES && all}</p>`;
  }

  #folded(items: Html[], inView: number): Html {
    const more = gradeMessages[this.page.language].andMore(items.length - inView);
    return html`<ul>${items.slice(0, inView)}</ul>${items.length > inView && html`<details><summary>${more}</summary><ul>${items.slice(inView)}</ul></details>`}`;
  }
}
