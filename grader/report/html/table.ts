// A staff page's table of students. The page comes with its first rows, and its script draws any others.

import type { Language } from '../../base/language.ts';
import { pageMessages } from '../wording/pages.ts';
import { hashOf, type View } from './address.ts';
import { HANAMARU } from './hanamaru.ts';
import { type Html, html } from './html.ts';

export const ROWS_AT_ONCE = 100;

/** `tone` is a key of the legend. With no `link`, the cell leads to the student's exercise, if the page has those. */
export type Cell = [tone: string, text: string, score: number | null, link?: string];

export interface StudentRow {
  id: string;
  name?: string;
  searchText: string;
  tags: string[];
  total: [text: string, score: number | null];
  isPerfect?: boolean;
  cells: Cell[];
}

export interface ScoreTable {
  language: Language;
  totalLabel: string;
  columns: { id: string; label: string; title?: string }[];
  /** By tone. */
  legend: Record<string, { mark: string; meaning: string }>;
  rows: StudentRow[];
  /** Whether a student's address opens their work. If not, it shows their row. */
  opensWork: boolean;
}

/** A choice of students, by their positions among the rows. */
export interface Filter {
  id: string;
  /** What it is listed under. */
  heading: string;
  label: string;
  members: number[];
}

/** What the page's script starts from. */
export interface TableData extends ScoreTable {
  filters: Filter[];
}

/** No exercise or assignment can have these ids. */
export const BY_NAME = '*name';
export const BY_TOTAL = '*total';

export const renderTags = (tags: string[]): Html[] => tags.map((tag) => html` <span class="tag">${tag}</span>`);

/** Its links keep the rest of `view`. Tab stops at the name alone, where that leads to all that the cells do. */
export function renderRow(row: StudentRow, { columns, legend, opensWork }: ScoreTable, view: View = {}): Html {
  const { id, name } = row;
  const cells = row.cells.map(([tone, text, , link], index) => {
    const exercise = columns[index]?.id;
    const content = opensWork
      ? html`<a href="${hashOf({ ...view, student: id, exercise })}" tabindex="-1">${text}</a>`
      : link && html`<a href="${link}">${text}</a>`;
    return html`<td class="${tone}" title="${legend[tone]?.meaning}">${content || text}</td>`;
  });
  const who = html`<a href="${hashOf({ ...view, student: id })}">${name ?? id}</a>${name && html` <small>${id}</small>`}`;
  return html`<tr><th scope="row">${who}${renderTags(row.tags)}</th><td class="sum">${row.isPerfect && HANAMARU}${row.total[0]}</td>${cells}</tr>`;
}

export function renderTable(table: ScoreTable): Html {
  const { language, totalLabel, columns, legend, rows } = table;
  const m = pageMessages[language];
  const headings = [{ id: BY_NAME, label: m.student }, { id: BY_TOTAL, label: totalLabel }, ...columns].map(
    ({ id, label, title }: ScoreTable['columns'][number]) =>
      html`<th scope="col" data-sort="${id}" data-label="${label}" title="${title}"><button type="button">${label}</button></th>`,
  );
  const tones = new Set(rows.flatMap(({ cells }) => cells.map(([tone]) => tone)));
  const keys = Object.entries(legend).map(
    ([tone, { mark, meaning }]) => tones.has(tone) && html`<span><b class="${tone}">${mark}</b> ${meaning}</span>`,
  );
  return html`<section class="card" id="students">
<p class="back" hidden><a href="#">← ${m.wholePage}</a></p>
<h2 tabindex="-1">${m.students}</h2><div id="about-filter"></div>
<p class="note legend">${keys}</p>
<div class="scroll"><table><thead><tr>${headings}</tr></thead><tbody>${rows.slice(0, ROWS_AT_ONCE).map((row) => renderRow(row, table))}</tbody></table></div>
<p class="note"><output></output> <button type="button" id="more" hidden>${m.showMore}</button></p>
</section>`;
}
