import { pageMessages } from '../../wording/pages.ts';
import { hashOf, type View } from '../address.ts';
import { html } from '../html.ts';
import { matcherOf } from '../search.ts';
import { BY_NAME, BY_TOTAL, ROWS_AT_ONCE, renderRow, type StudentRow, type TableData } from '../table.ts';
import { element } from './dom.ts';

const MORE_ROWS = 500;

/** Sorts and filters the students, and draws only as many as were asked for. */
export class StudentTable {
  readonly #body = element<HTMLTableSectionElement>('#students tbody');
  #view?: View;
  #rows: StudentRow[] = [];
  #wanted = ROWS_AT_ONCE;

  constructor(private readonly data: TableData) {
    element('#more').addEventListener('click', () => {
      const firstNew = this.#wanted;
      this.#wanted += MORE_ROWS;
      this.drawForScreen();
      this.#body.rows[firstNew]?.querySelector('a')?.focus();
    });
  }

  /** The same view is not drawn again, so the focus and the rows stay while a student's panel comes and goes. */
  show(view: View): void {
    if (this.#view && hashOf(view) === hashOf(this.#view)) return;
    this.#view = view;
    this.#rows = this.#sorted(this.#matching(view), view.sort);
    this.#wanted = ROWS_AT_ONCE;
    this.#drawHeadings(view);
    this.drawForScreen();
    element('#students .scroll').scrollTop = 0;
  }

  drawForScreen(): void {
    this.#draw(this.#rows.slice(0, this.#wanted));
  }

  drawForPaper(): void {
    this.#draw(this.#rows);
  }

  #matching({ show, q = '', student }: View): StudentRow[] {
    const { rows, filters } = this.data;
    const members = filters.find(({ id }) => id === show)?.members ?? [];
    const matches = matcherOf(q);
    const chosen = show ? members.map((position) => rows[position] as StudentRow) : rows;
    return chosen.filter(({ id, searchText }) => (!student || id === student) && matches(searchText));
  }

  #sorted(rows: StudentRow[], sort: string | undefined): StudentRow[] {
    if (!sort) return rows;
    const key = sort.replace(/^-/, '');
    const column = this.data.columns.findIndex(({ id }) => id === key);
    const { compare } = new Intl.Collator(this.data.language, { numeric: true });
    const scoreOf = ({ total, cells }: StudentRow): number => (key === BY_TOTAL ? total[1] : cells[column]?.[2]) ?? -1;
    const order = (a: StudentRow, b: StudentRow): number =>
      key === BY_NAME ? compare(a.name ?? a.id, b.name ?? b.id) : scoreOf(a) - scoreOf(b);
    return rows.toSorted((a, b) => (key === sort ? order(a, b) : order(b, a)));
  }

  #drawHeadings({ show, q, sort }: View): void {
    const m = pageMessages[this.data.language];
    // A group of failures is headed by its own entry, example and all.
    const entry = show && document.querySelector(`#overview [data-filter="${CSS.escape(show)}"]`);
    const label = !entry && this.data.filters.find(({ id }) => id === show)?.label;
    element('#students h2').textContent = [label || m.students, q && m.searchedFor(q)].filter(Boolean).join(' · ');
    element('#about-filter').innerHTML = entry ? `<ul>${entry.outerHTML}</ul>` : '';
    for (const heading of document.querySelectorAll<HTMLElement>('[data-sort]')) {
      const directions = { [`${heading.dataset.sort}`]: 'ascending', [`-${heading.dataset.sort}`]: 'descending' };
      heading.ariaSort = directions[sort ?? ''] ?? null;
    }
  }

  #draw(rows: StudentRow[]): void {
    const m = pageMessages[this.data.language];
    this.#body.innerHTML = html`${rows.map((row) => renderRow(row, this.data, this.#view))}`.markup;
    element('#students output').textContent =
      rows.length > 0 ? m.showing(rows.length, this.#rows.length) : m.nobodyFits;
    element('#more').hidden = rows.length === this.#rows.length;
  }
}
