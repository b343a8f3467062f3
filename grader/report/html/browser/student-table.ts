import { pageMessages } from '../../wording/pages.ts';
import { html } from '../html.ts';
import { type ReportData, ROWS_AT_ONCE, renderRow, type TableRow } from '../table.ts';
import { element } from './dom.ts';

const searchable = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Sorts and filters the students, and draws only as many as were asked for. */
export class StudentTable {
  readonly #search = element<HTMLInputElement>('#students input');
  readonly #group = element<HTMLSelectElement>('#students select');
  #rows: TableRow[];
  #shown = ROWS_AT_ONCE;

  constructor(private readonly data: ReportData) {
    this.#rows = data.rows;
    element('#students .controls').addEventListener('input', () => this.#draw(ROWS_AT_ONCE));
    element('#more').addEventListener('click', () => this.#draw(this.#shown + 5 * ROWS_AT_ONCE));
    window.addEventListener('beforeprint', () => this.#draw(Infinity));
    this.#draw(ROWS_AT_ONCE);
  }

  showGroup(group: string): void {
    this.#group.value = group;
    this.#search.value = '';
    this.#draw(ROWS_AT_ONCE);
    element('#students').scrollIntoView();
  }

  sortBy(heading: HTMLElement): void {
    const direction = heading.ariaSort === 'ascending' ? -1 : 1;
    for (const other of document.querySelectorAll('[aria-sort]')) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? 'ascending' : 'descending';

    const key = heading.dataset.sort;
    const { compare } = new Intl.Collator(this.data.page.language, { numeric: true });
    const scoreOf = (row: TableRow): number => (key === 'total' ? row.score : row.cells[Number(key)]?.[1]) ?? -1;
    const order = (a: TableRow, b: TableRow): number =>
      key === 'name' ? compare(a.name ?? a.id, b.name ?? b.id) : scoreOf(a) - scoreOf(b);
    this.#rows = this.data.rows.toSorted((a, b) => direction * order(a, b));
    this.#draw(this.#shown);
  }

  #draw(count: number): void {
    const { page, groups } = this.data;
    const members = this.#group.value === '' ? undefined : new Set(groups[Number(this.#group.value)]);
    const wanted = searchable(this.#search.value);
    const matching = this.#rows.filter(
      ({ index, id, name = '' }) => (members?.has(index) ?? true) && searchable(`${name}/${id}`).includes(wanted),
    );
    const rows = matching.slice(0, count);
    this.#shown = count;
    element('#students tbody').innerHTML = html`${rows.map((row) => renderRow(row, page))}`.markup;
    element('#students output').textContent = pageMessages[page.language].showing(rows.length, matching.length);
    element('#more').hidden = rows.length === matching.length;
  }
}
