// Whom to look at: what needs a person, what this run changed, and who was adjusted.

import type { Language } from '../../base/language.ts';
import type { Changes } from '../../gradebook/changes.ts';
import type { Concern } from '../../gradebook/concerns.ts';
import { OUTPUT } from '../../gradebook/output-names.ts';
import type { StudentResult } from '../../gradebook/results.ts';
import { describeAdjustment, describeChange, describeDetails } from '../class-words.ts';
import { copiesMessages } from '../wording/copies.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { Directory } from './directory.ts';
import { addressOf, type Content, type Html, html } from './html.ts';
import { renderCounted, renderFolded } from './staff-page.ts';

const LINES_IN_VIEW = 4;

interface Finding {
  id: string;
  label: string;
  /** An item about a file has no student. With an `exercise`, the student's link opens it. */
  items: { student?: StudentResult; details?: string[]; exercise?: string }[];
}

export class Findings {
  constructor(
    private readonly students: StudentResult[],
    private readonly directory: Directory,
    private readonly language: Language,
  ) {}

  attention(concerns: Concern[], similarWork = 0): Html {
    const { language } = this;
    const m = pageMessages[language];
    const ofConcerns = concerns.map(({ kind, items }) => ({
      id: kind,
      label: gradeMessages[language].concern[kind],
      items: items.map(({ student, details }) => ({ student, details: describeDetails(details, language) })),
    }));
    const low = this.students
      .filter(({ state, score, max }) => state === 'graded' && Number(score) < max / 2)
      .sort((a, b) => Number(a.score) - Number(b.score));
    const underHalf = { id: 'under-half', label: m.underHalf, items: low.map((student) => ({ student })) };
    const parts = this.#renderAll([...ofConcerns, underHalf], m.attention);
    if (similarWork > 0)
      parts.push(
        html`<div class="concern"><h3><a href="${addressOf(OUTPUT.copies)}">${copiesMessages[language].link(similarWork)}</a></h3></div>`,
      );
    const content = parts.length > 0 ? parts : html`<p class="note">${m.nobodyToLookAt}</p>`;
    return html`<section class="card" id="attention"><h2>${m.attention}</h2>${content}</section>`;
  }

  /** A first run has no `changes`. */
  changes(changes: Changes | undefined): Content {
    const heading = pageMessages[this.language].changes;
    const parts = this.#renderAll([...(changes ? this.#newsOf(changes) : []), this.#adjusted()], heading);
    const isUnchanged = changes?.changed.length === 0;
    const note = isUnchanged && html`<p class="note">${gradeMessages[this.language].nothingChanged}</p>`;
    return (
      (note || parts.length > 0) &&
      html`<section class="card" id="changes"><h2>${heading}</h2>${note}${parts}</section>`
    );
  }

  #newsOf({ changed, added, kept }: Changes): Finding[] {
    const m = gradeMessages[this.language];
    const scores = changed.map((change) => ({
      student: change.student,
      details: describeChange(change, this.language),
      exercise: change.exercises[0]?.id,
    }));
    return [
      { id: 'changed', label: m.changed, items: scores },
      { id: 'added', label: m.added, items: added.map((student) => ({ student })) },
      {
        id: 'kept',
        label: m.faultKept,
        items: kept.map(({ student, exercises }) => ({ student, details: exercises })),
      },
    ];
  }

  #adjusted(): Finding {
    const items = this.students.flatMap((student) => {
      // Giving a manual item its points adjusts nothing.
      const own = student.adjustments?.filter(({ exercise }) => !student.manual?.some(({ id }) => id === exercise));
      if (!own?.length) return [];
      const details = own.map((each) => describeAdjustment(each, this.language));
      return { student, details, exercise: own[0]?.exercise };
    });
    return { id: 'adjusted', label: pageMessages[this.language].adjustedStudents, items };
  }

  #renderAll(findings: Finding[], heading: string): Html[] {
    return findings.filter(({ items }) => items.length > 0).map((finding) => this.#render(finding, heading));
  }

  #render({ id, label, items }: Finding, heading: string): Html {
    const { directory, language } = this;
    const students = items.flatMap(({ student }) => student ?? []);
    const address = students.length > 0 ? directory.addFilter({ id, heading, label }, students) : '';
    const title = address ? renderCounted(label, students.length, address, language) : html`<h3>${label}</h3>`;
    const line = ({ student, details = [], exercise }: Finding['items'][number]): Html =>
      html`<li>${student && directory.link(student, exercise)} ${details.join(', ')}</li>`;
    const list = items.some(({ details }) => details?.length)
      ? renderFolded(items.map(line), LINES_IN_VIEW, language)
      : directory.links(students, address);
    return html`<div class="concern" data-concern="${id}">${title}${list}</div>`;
  }
}
