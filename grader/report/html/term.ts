// The term overview: every assignment side by side, and who is falling behind.
import { posix } from 'node:path';
import { group, mean } from 'd3-array';
import { inLanguage, type Language } from '../../base/language.ts';
import { OUTPUT } from '../../gradebook/output-names.ts';
import type { Term, TermColumn, TermRow } from '../../gradebook/term.ts';
import { maxText, scoreText } from '../class-words.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { Directory } from './directory.ts';
import type { Assets } from './document.ts';
import { addressOf, type Content, type Html, html } from './html.ts';
import { searchTextOf } from './search.ts';
import { renderCounted, renderStaffPage } from './staff-page.ts';
import type { Cell, ScoreTable } from './table.ts';

type Setting = Pick<PageSetting, 'title' | 'language'>;

export function renderTermOverview(term: Term, { title, language }: Setting, assets: Assets): Iterable<string> {
  const m = pageMessages[language];
  const people = term.rows.map(({ person }) => person);
  const directory = new Directory(people, language);
  const overview = html`<div class="figures">${term.columns.map((column, index) => renderAssignment(column, index, term.rows, language))}</div>
${term.unidentified > 0 && html`<p class="note">${gradeMessages[language].unidentified(term.unidentified)}</p>`}
${renderTwins(term, directory, language)}
${renderBehind(term, directory, language)}`;
  const table = tableOf(term, language);
  const sections = { behind: m.behind };
  return renderStaffPage({ kind: m.term, title, note: m.termStaffOnly, overview, sections, table, directory }, assets);
}

const labelOf = ({ id }: TermColumn, language: Language): string => id || pageMessages[language].unnamed;

function renderAssignment(column: TermColumn, index: number, rows: TermRow[], language: Language): Html {
  const cells = rows.flatMap(({ cells }) => cells[index] ?? []);
  const scores = cells.flatMap(({ state, score, excused }) =>
    state === 'not-submitted' || excused ? [] : (score ?? []),
  );
  const title = column.title && inLanguage(column.title, language);
  return html`<p class="card"><a href="${addressOf(posix.join(column.id, OUTPUT.report))}">${labelOf(column, language)} ${title}</a>
<b>${scoreText(mean(scores), column.max)}<small> / ${maxText(column.max)}</small></b><span>${pageMessages[language].meanOf(scores.length, rows.length)}</span></p>`;
}

function renderTwins({ rows }: Term, directory: Directory, language: Language): Content {
  const m = gradeMessages[language];
  const items = rows.flatMap(({ person, twins }) =>
    twins.length > 0
      ? html`<li>${directory.link(person)} ${pageMessages[language].maybeAlso(twins.join(', '))}</li>`
      : [],
  );
  return (
    items.length > 0 &&
    html`<section class="card" id="attention"><h2>${m.twins}</h2><p class="note">${m.twinsAdvice}</p><ul>${items}</ul></section>`
  );
}

function renderBehind({ rows }: Term, directory: Directory, language: Language): Html {
  const m = pageMessages[language];
  const behind = rows.filter(({ behindFor }) => behindFor > 0).sort((a, b) => b.behindFor - a.behindFor);
  const groups = [...group(behind, ({ behindFor }) => behindFor)].map(([count, members]) => {
    const people = members.map(({ person }) => person);
    const label = m.behindFor(count);
    const address = directory.addFilter({ id: `behind-${count}`, heading: m.behind, label }, people);
    return html`<div class="concern">${renderCounted(label, people.length, address, language)}${directory.links(people, address)}</div>`;
  });
  return html`<section class="card" id="behind"><h2>${m.behind}</h2><p class="note">${groups.length > 0 ? m.behindMeans : m.nobodyBehind}</p>${groups}</section>`;
}

function tableOf({ columns, max, rows }: Term, language: Language): ScoreTable {
  const m = pageMessages[language];
  const { total, state } = gradeMessages[language];
  return {
    language,
    totalLabel: `${total} / ${maxText(max)}`,
    columns: columns.map((column) => ({
      id: column.id || '*',
      label: `${labelOf(column, language)} / ${maxText(column.max)}`,
    })),
    legend: {
      passed: { mark: '', meaning: m.halfOrMore },
      failed: { mark: '▼', meaning: m.underHalf },
      missing: { mark: '–', meaning: state['not-submitted'] },
      ungraded: { mark: '?', meaning: m.noScoreYet },
    },
    rows: rows.map((row) => ({
      id: row.person.id,
      name: row.person.name,
      searchText: searchTextOf(row.person),
      tags: row.max === max ? [] : [m.outOf(maxText(row.max))],
      total: [scoreText(row.total, row.max), row.total],
      cells: columns.map((column, index) => cellOf(row, column, index, language)),
    })),
    opensWork: false,
  };
}

function cellOf({ cells, scores }: TermRow, { id, max }: TermColumn, index: number, language: Language): Cell {
  const m = gradeMessages[language];
  const { state = 'not-submitted', late, feedback, excused } = cells[index] ?? {};
  if (excused) return ['excused', m.excused, null];
  const score = scores[index] ?? null;
  const link = feedback && addressOf(posix.join(id, feedback));
  if (state === 'not-submitted' && score === 0) return ['missing', '–', score, link];
  const text = scoreText(score, max) + (late ? ` (${m.late})` : '');
  if (score === null) return ['ungraded', text, score, link];
  return score < max / 2 ? ['failed', `▼ ${text}`, score, link] : ['passed', text, score, link];
}
