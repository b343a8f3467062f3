import type { LongInput } from '../../../gradebook/long-inputs.ts';
import type { StudentResult } from '../../../gradebook/results.ts';
import type { Judgement } from '../../../judge/verdict.ts';
import { nameOf } from '../../class-words.ts';
import type { View } from '../address.ts';
import type { PageSetting } from '../blocks.ts';
import { renderStudentDetails } from '../student-details.ts';
import type { StudentRow } from '../table.ts';
import { gradedWorkOf } from '../work.ts';
import { dataLines, element } from './dom.ts';
import type { Navigation } from './navigation.ts';

function unpack(packed: string): Promise<Judgement> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** One student's work, over the report. */
export class StudentPanel {
  readonly #dialog = element<HTMLDialogElement>('dialog');
  readonly #page: PageSetting = JSON.parse(dataLines('page-data')[0] as string);
  readonly #pageTitle = document.title;
  readonly #positions: Map<string | undefined, number>;
  #studentLines?: string[];
  #longInputs?: LongInput[];
  #shown: View = {};

  constructor(rows: StudentRow[], navigation: Navigation) {
    this.#positions = new Map(rows.map(({ id }, position) => [id, position]));
    // Unless the address closed it, the reader did, and the address must follow.
    this.#dialog.addEventListener('close', () => this.#shown.student && !this.isOpen && navigation.leaveStudent());
    this.#dialog.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('#close')) this.#dialog.close();
      const summary = (target as Element).closest<HTMLElement>('[data-part] > details > summary');
      if (!summary) return;
      // The address names the exercise that was last opened, so that it can be sent with an appeal.
      const isOpening = !summary.closest('details')?.open;
      const exercise = isOpening ? summary.closest<HTMLElement>('[data-part]')?.dataset.part : undefined;
      this.#shown.exercise = exercise;
      navigation.amend({ exercise });
    });
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  has(student: string | undefined): boolean {
    return this.#positions.has(student);
  }

  async show({ student: id, exercise }: View): Promise<void> {
    if (id === this.#shown.student && exercise === this.#shown.exercise) return;
    const position = this.#positions.get(id);
    const wanted = position === undefined ? {} : { student: id, exercise };
    this.#shown = wanted;
    if (position === undefined) {
      document.title = this.#pageTitle;
      return this.#dialog.close();
    }

    this.#studentLines ??= dataLines('student-data');
    this.#longInputs ??= JSON.parse(dataLines('input-data')[0] as string) as LongInput[];
    const student: StudentResult = JSON.parse(this.#studentLines[position] as string);
    const evidence = new Map<number, Judgement>();
    for (const [run, packed] of Object.entries(student.evidence ?? {})) evidence.set(Number(run), await unpack(packed));
    if (this.#shown !== wanted) return;

    document.title = `${nameOf(student)} · ${this.#pageTitle}`;
    this.#dialog.innerHTML = renderStudentDetails(
      student,
      gradedWorkOf(student, evidence),
      this.#longInputs,
      this.#page,
    ).markup;
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
    if (exercise) this.#reveal(exercise);
  }

  #reveal(exercise: string): void {
    const part = this.#dialog.querySelector<HTMLDetailsElement>(`[data-part="${CSS.escape(exercise)}"] > details`);
    if (!part) return;
    part.open = true;
    part.querySelector('summary')?.focus();
    part.scrollIntoView();
  }
}
