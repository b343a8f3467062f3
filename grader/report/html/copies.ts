// The staff's page of similar work: a list, and then the code side by side. Its size is bounded in any class.
import { inLanguage } from '../../base/language.ts';
import type { Copies, Lead, Likeness } from '../../copies/find.ts';
import type { MarkedFile, Side } from '../../copies/sides.ts';
import { OUTPUT } from '../../gradebook/output-names.ts';
import type { StudentResult } from '../../gradebook/results.ts';
import { cutShort } from '../../values/abridge.ts';
import { nameOf } from '../class-words.ts';
import { copiesMessages } from '../wording/copies.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { addressOf, type Content, type Html, html } from './html.ts';

type Setting = Pick<PageSetting, 'title' | 'language'> & {
  exercises: Pick<PageSetting['exercises'][number], 'id' | 'title'>[];
};

const MOST = {
  leads: 500,
  leadsWithCode: 50,
  likenessesWithCode: 3,
  namesInList: 5,
  names: 100,
  files: 6,
  lines: 120,
  lineLength: 200,
};
/** Lines this near to a marked one are shown too. */
const CONTEXT = 4;

export function renderCopies({ compared, leads }: Copies, setting: Setting, assets: Assets): Iterable<string> {
  const { title, language, exercises } = setting;
  const m = copiesMessages[language];
  const body = html`<main class="copies">
<header>
<div><p class="over">${title && m.title}</p><h1>${title ?? m.title}</h1></div>
<p class="note">${m.staffOnly} <a class="on-screen" href="${addressOf(OUTPUT.report)}">${pageMessages[language].report}</a></p>
</header>
<section class="card" id="about"><h2>${m.noProof}</h2><p>${m.advice}</p>
<p class="note">${m.compared(compared, exercises.length)}</p><p class="note">${m.notListed}</p></section>
<section class="card" id="list">${leads.length > 0 ? renderList(leads, setting) : html`<p>${m.nothing}</p>`}</section>
${leads.slice(0, MOST.leadsWithCode).map((lead, index) => renderLead(lead, index, setting))}
</main>`;
  return renderDocument([title, m.title].filter(Boolean).join(' · '), language, body, assets);
}

function labelOf({ isReference, students }: Lead, { language }: Setting): string {
  const m = copiesMessages[language];
  return (isReference ? m.likeReference : m.alike)(students.length);
}

const partNames = (likenesses: Likeness[], { language }: Setting): string =>
  likenesses
    .flatMap(({ exercises }) => (exercises.length > 0 ? exercises : copiesMessages[language].importedFiles))
    .join(', ');

function renderList(leads: Lead[], setting: Setting): Html {
  const m = copiesMessages[setting.language];
  const items = leads.slice(0, MOST.leads).map((lead, index) => {
    const [label, parts] = [labelOf(lead, setting), partNames(lead.likenesses, setting)];
    const about = html`<small>${parts}</small>`;
    if (index >= MOST.leadsWithCode)
      return html`<li id="${lead.id}"><div><span>${label}</span>${renderNames(lead, setting)}${about}</div></li>\n`;
    const more = lead.students.length - MOST.namesInList;
    const names = [...lead.students.slice(0, MOST.namesInList).map(nameOf), ...(more > 0 ? [m.others(more)] : [])];
    return html`<li><div><a href="#${lead.id}">${label}</a><span>${names.join(', ')}</span>${about}</div></li>\n`;
  });
  return html`<h2>${m.leads(leads.length)}</h2><p class="note">${m.order}</p>
${leads.length > MOST.leadsWithCode && html`<p class="note">${m.withoutCode(MOST.leadsWithCode)}</p>`}
<ol>${items}</ol>${leads.length > MOST.leads && html`<p class="note">${m.leftOut(leads.length - MOST.leads)}</p>`}`;
}

function renderName(student: StudentResult, { language }: Setting): Html {
  const { feedback, group } = student;
  const name = feedback ? html`<a href="${addressOf(feedback)}">${nameOf(student)}</a>` : nameOf(student);
  return html`<span>${name}${group && html` <small>${copiesMessages[language].group(group)}</small>`}</span>`;
}

function renderNames({ students }: Lead, setting: Setting): Html {
  const names = students.slice(0, MOST.names).map((student) => renderName(student, setting));
  const more = students.length - names.length;
  return html`<p class="names">${names}${more > 0 && html`<span>${copiesMessages[setting.language].others(more)}</span>`}</p>`;
}

function renderLead(lead: Lead, index: number, setting: Setting): Html {
  const m = copiesMessages[setting.language];
  const shown = lead.likenesses.slice(0, MOST.likenessesWithCode);
  const rest = lead.likenesses.slice(shown.length);
  return html`<section class="card lead" id="${lead.id}">
<header><h2><a href="#${lead.id}">${index + 1}.</a> ${labelOf(lead, setting)}</h2><a class="on-screen" href="#list">${m.toList}</a></header>
${renderNames(lead, setting)}
${shown.map((likeness) => renderLikeness(likeness, lead, setting))}
${rest.length > 0 && html`<p class="note">${m.alsoIn(partNames(rest, setting))}</p>`}
</section>\n`;
}

function renderLikeness(likeness: Likeness, { students }: Lead, setting: Setting): Html {
  const { language, exercises } = setting;
  const m = copiesMessages[language];
  const titles = exercises
    .filter(({ id }) => likeness.exercises.includes(id))
    .map(({ id, title }) => html`<span class="id">${id}</span> ${inLanguage(title, language)} `);
  const sides = likeness.sides();
  const shown = sides.filter(({ student }) => student).length;
  return html`<div class="likeness"><h3>${titles.length > 0 ? titles : m.importedFiles}</h3>
<p class="note">${m.legend} ${shown < students.length && m.someShown(shown, students.length)}</p>
<div class="sides">${sides.map((side) => renderSide(side, setting))}</div></div>`;
}

function renderSide({ student, files, share }: Side, setting: Setting): Html {
  const m = copiesMessages[setting.language];
  // A file with only a stray line in common would push the others out of step.
  const most = Math.max(...files.map(({ marked }) => marked.size));
  const matching = files.filter(({ marked }) => marked.size >= most / 5).slice(0, MOST.files);
  const code = matching.map((file) => {
    const lines = renderLines(file, MOST.lines / matching.length, setting);
    return html`<p class="file">${student ? '' : 'solutions/'}${file.path}</p><pre class="code">${lines}</pre>`;
  });
  const caption = student
    ? html`<b>${nameOf(student)}</b> <span class="score">${m.matching(Math.floor(share * 100))}</span>`
    : html`<b>${m.reference}</b>`;
  return html`<figure><figcaption>${caption}</figcaption><div>${code}</div></figure>`;
}

/** The marked lines and those near them, with a note in place of the others. */
function renderLines({ text, marked }: MarkedFile, most: number, { language }: Setting): Content {
  const lines = text.trimEnd().split('\n');
  const near = [...marked].flatMap((line) => Array.from({ length: 2 * CONTEXT + 1 }, (_, at) => line - CONTEXT + at));
  const shown = [...new Set(near)].filter((line) => line >= 1 && line <= lines.length).slice(0, most);
  const gap = (count: number, last: number): Content =>
    count > 0 && html`<i style="counter-set:line ${last}">${copiesMessages[language].skipped(count)}</i>`;
  const rendered = shown.map((line, index) => {
    const code = cutShort(lines[line - 1] as string, MOST.lineLength);
    const before = gap(line - 1 - (shown[index - 1] ?? 0), line - 1);
    return [before, marked.has(line) ? html`<mark>${code}</mark>` : html`<span>${code}</span>`];
  });
  return [rendered, gap(lines.length - (shown.at(-1) ?? 0), lines.length)];
}
