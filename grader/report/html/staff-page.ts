// The frame that the class report and the term overview share.
import type { Language } from '../../base/language.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { Directory } from './directory.ts';
import { type Assets, renderDocument } from './document.ts';
import { type Content, type Html, html } from './html.ts';
import { renderTable, type ScoreTable, type TableData } from './table.ts';

export interface StaffPage {
  /** What sort of page it is. */
  kind: string;
  title?: string;
  note: Content;
  /** All that is above the table. A search or a filter hides it. */
  overview: Content;
  /** The overview's sections that are worth a jump, by id. */
  sections: Record<string, string>;
  table: ScoreTable;
  directory: Directory;
  /** For the script, as `renderDocument` takes it. */
  data?: Record<string, Iterable<unknown>>;
}

export function renderStaffPage(page: StaffPage, assets: Assets): Iterable<string> {
  const { kind, title, table, directory } = page;
  const sections = Object.entries({ ...page.sections, students: pageMessages[table.language].students });
  const body = html`<main class="staff">
<header>
<div><p class="over">${title && kind}</p><h1>${title ?? kind}</h1></div>
<p class="note">${page.note}</p>
</header>
<div class="controls">${directory.renderControls()}</div>
<div id="overview">
<nav>${sections.map(([id, label]) => html`<a href="#${id}">${label}</a>`)}</nav>
${page.overview}
</div>
${renderTable(table)}
</main>
${table.opensWork && html`<dialog closedby="any" aria-labelledby="student-name"></dialog>`}`;
  const tableData: TableData = { ...table, filters: directory.filters };
  const data = { 'table-data': [tableData], ...page.data };
  return renderDocument([title, kind].filter(Boolean).join(' · '), table.language, body, assets, data);
}

/** The first few items, and a fold with the rest. */
export function renderFolded(items: Html[], inView: number, language: Language): Html {
  const rest = items.slice(inView);
  const more = gradeMessages[language].andMore(rest.length);
  const fold = rest.length > 0 && html`<details><summary>${more}</summary><ul>${rest}</ul></details>`;
  return html`<ul>${items.slice(0, inView)}</ul>${fold}`;
}

/** A heading, with a count that leads to its students. */
export const renderCounted = (heading: Content, count: number, address: string, language: Language): Html =>
  html`<h3><span>${heading}</span> <a class="count" href="${address}">${gradeMessages[language].students(count)}</a></h3>`;
