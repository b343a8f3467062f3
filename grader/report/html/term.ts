// The term's overview: every assignment's scores side by side, and whom to look at.
import { posix } from 'node:path';
import { mean } from 'd3-array';
import { inLanguage } from '../../base/language.ts';
import { OUTPUT } from '../../gradebook/output-names.ts';
import type { Term, TermColumn, TermRow } from '../../gradebook/term.ts';
import { maxText, nameOf, scoreText } from '../class-words.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { addressOf, type Content, type Html, html } from './html.ts';

type Setting = Pick<PageSetting, 'title' | 'language'>;

export function renderTermOverview(term: Term, setting: Setting, assets: Assets): Iterable<string> {
  const { title, language } = setting;
  const m = pageMessages[language];
  const body = html`<main class="term">
<header>
<div><p class="over">${title && m.term}</p><h1>${title ?? m.term}</h1></div>
<p class="note">${m.termStaffOnly}</p>
</header>
<div class="figures">${term.columns.map((column, index) => renderAssignment(column, index, term.rows, setting))}</div>
${term.unidentified > 0 && html`<p class="note">${gradeMessages[language].unidentified(term.unidentified)}</p>`}
${renderTwins(term, setting)}
${renderBehind(term, setting)}
${renderTable(term, setting)}
</main>`;
  return renderDocument([title, m.term].filter(Boolean).join(' · '), language, body, assets);
}

const labelOf = ({ id }: TermColumn, { language }: Setting): string => id || pageMessages[language].unnamed;

function renderAssignment(column: TermColumn, index: number, rows: TermRow[], setting: Setting): Html {
  const m = pageMessages[setting.language];
  const cells = rows.flatMap(({ cells }) => cells[index] ?? []).filter(({ state }) => state !== 'not-submitted');
  const average = mean(cells, ({ score }) => score);
  const title = column.title && inLanguage(column.title, setting.language);
  return html`<p class="card"><a href="${addressOf(posix.join(column.id, OUTPUT.report))}">${labelOf(column, setting)} ${title}</a>
<b>${scoreText(average, column.max)}<small> / ${maxText(column.max)}</small></b><span>${m.meanOf(cells.length, rows.length)}</span></p>`;
}

const linkTo = (row: TermRow, position: number): Html => html`<a href="#row-${position}">${nameOf(row.person)}</a>`;

function renderTwins({ rows }: Term, { language }: Setting): Content {
  const m = pageMessages[language];
  const items = rows.flatMap((row, position) =>
    row.twins.length > 0 ? html`<li>${linkTo(row, position)} ${m.maybeAlso(row.twins.join(', '))}</li>` : [],
  );
  return (
    items.length > 0 &&
    html`<section class="card" id="attention"><h2>${gradeMessages[language].twins}</h2><p class="note">${gradeMessages[language].twinsAdvice}</p><ul>${items}</ul></section>`
  );
}

function renderBehind({ rows }: Term, { language }: Setting): Html {
  const m = pageMessages[language];
  const behind = [...rows.entries()].filter(([, row]) => row.behindFor > 0);
  const runs = [...new Set(behind.map(([, row]) => row.behindFor))].sort((a, b) => b - a);
  const groups = runs.map((count) => {
    const names = behind.flatMap(([position, row]) => (row.behindFor === count ? linkTo(row, position) : []));
    return html`<div class="concern"><h3>${m.behindFor(count)}</h3><p class="names">${names}</p></div>`;
  });
  return html`<section class="card" id="behind"><h2>${m.behind}</h2><p class="note">${groups.length > 0 ? m.behindMeans : m.nobodyBehind}</p>${groups}</section>`;
}

function renderTable({ columns, max, rows }: Term, setting: Setting): Html {
  const m = pageMessages[setting.language];
  const heading = (label: string, most: number): Html => html`<th scope="col">${label} / ${maxText(most)}</th>`;
  const body = rows.map((row, position) => {
    const { id, name } = row.person;
    const cells = columns.map((column, index) => renderCell(row, column, index, setting));
    return html`<tr id="row-${position}"><th scope="row">${name ?? id}${name && html` <small>${id}</small>`}</th><td class="sum">${scoreText(row.total, row.max)}</td>${cells}</tr>\n`;
  });
  return html`<section class="card" id="students"><h2>${m.students}</h2>
<div class="scroll"><table><thead><tr><th scope="col">${m.student}</th>${heading(gradeMessages[setting.language].total, max)}${columns.map((column) => heading(labelOf(column, setting), column.max))}</tr></thead>
<tbody>${body}</tbody></table></div></section>`;
}

function renderCell({ cells, scores }: TermRow, { id, max }: TermColumn, index: number, { language }: Setting): Html {
  const m = gradeMessages[language];
  const { state = 'not-submitted', late, feedback, excused } = cells[index] ?? {};
  if (excused) return html`<td class="missing">${m.excused}</td>`;
  const score = scores[index] ?? null;
  const isAbsent = state === 'not-submitted' && score === 0;
  const text = html`${isAbsent ? '–' : scoreText(score, max)}${late && html` <small>${m.late}</small>`}`;
  const content = feedback ? html`<a href="${addressOf(posix.join(id, feedback))}">${text}</a>` : text;
  return html`<td class="${isAbsent ? 'missing' : toneOf(score, max)}" title="${m.state[state]}">${content}</td>`;
}

function toneOf(score: number | null, max: number): string {
  if (score === null) return 'ungraded';
  return score < max / 2 ? 'failed' : 'passed';
}
