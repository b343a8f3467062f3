// The class in a few figures.

import { inLanguage } from '../../base/language.ts';
import type { Results } from '../../gradebook/results.ts';
import type { Statistics } from '../../gradebook/statistics.ts';
import type { Status } from '../../judge/verdict.ts';
import { maxText, scoreText } from '../class-words.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import type { Directory } from './directory.ts';
import { HANAMARU } from './hanamaru.ts';
import { type Content, type Html, html } from './html.ts';

export function renderFigures(
  { students }: Results,
  { mean, median, scored, perfect }: Statistics,
  page: PageSetting,
): Html {
  const m = pageMessages[page.language];
  const max = students[0]?.max ?? 0;
  const handedIn = students.filter(({ submitted }) => submitted).length;
  const outOf = html`<small> / ${maxText(max)}</small>`;
  const figures: [string, Content][] = [
    [m.handedIn, html`${handedIn}<small> / ${students.length}</small>`],
    [m.mean, [scoreText(mean, max), outOf]],
    [m.median, [scoreText(median, max), outOf]],
    [m.perfect, [perfect, perfect > 0 && HANAMARU]],
  ];
  const leftOut =
    scored < students.length &&
    html`<p class="note" id="left-out">${m.leftOutOfMean(students.length - handedIn, handedIn - scored)}</p>`;
  return html`<div class="figures">${figures.map(([label, value]) => html`<p class="card"><span>${label}</span><b>${value}</b></p>`)}</div>${leftOut}`;
}

export function renderDistribution({ distribution }: Statistics, { language }: PageSetting): Html {
  const m = pageMessages[language];
  const most = Math.max(1, ...distribution);
  const bars = distribution.map(
    (count, tenth) =>
      html`<div title="${10 * tenth}–${10 * tenth + 10}%"><span>${count || ''}</span><i style="--share:${count / most}"></i></div>`,
  );
  return html`<section class="card" id="distribution"><h2>${m.distribution}</h2><p class="note">${m.shareOfMax}</p>
<div class="histogram">${bars}</div><div class="axis"><span>0%</span><span>50%</span><span>100%</span></div></section>`;
}

export function renderPassRates({ exercises }: Statistics, directory: Directory, page: PageSetting): Html {
  const m = pageMessages[page.language];
  const words = Object.entries(feedbackMessages[page.language].status) as [Status, string][];
  const rows = exercises.map(({ id, counts, students, failing }, index) => {
    const parts = words.map(
      ([status, word]) =>
        !!counts[status] &&
        html`<i class="${status}" style="flex:${counts[status]}" title="${word}: ${counts[status]}"></i>`,
    );
    const title = inLanguage(page.exercises[index]?.title ?? '', page.language);
    const rate = Math.floor((100 * (counts.passed ?? 0)) / Math.max(1, students));
    const filter = { id: `${id}.failed`, heading: m.byExercise, label: m.failing(id) };
    const label = html`<span class="id">${id}</span> ${title}`;
    const name = failing.length > 0 ? html`<a href="${directory.addFilter(filter, failing)}">${label}</a>` : label;
    return html`<li><span title="${title}">${name}</span><span class="bar">${parts}</span><span>${rate}%</span></li>`;
  });
  const legend = words.map(
    ([status, word]) =>
      exercises.some(({ counts }) => counts[status]) && html`<span class="swatch ${status}">${word}</span>`,
  );
  return html`<section class="card" id="pass-rates"><h2>${m.passRates}</h2><p class="note">${legend}</p><ul class="rates">${rows}</ul></section>`;
}
