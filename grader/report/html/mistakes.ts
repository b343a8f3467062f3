// What to teach: each way in which the class went wrong, with one student's code to show it.
import { inLanguage } from '../../base/language.ts';
import { type FailureGroup, groupFailures } from '../../gradebook/failures.ts';
import { unpackEvidence } from '../../gradebook/packing.ts';
import type { Results } from '../../gradebook/results.ts';
import type { Statistics } from '../../gradebook/statistics.ts';
import { cutShort } from '../../values/abridge.ts';
import type { Block, Setting } from '../blocks.ts';
import { explainToStaff } from '../explain.ts';
import { explainFailure } from '../explain-case.ts';
import { headlineOf } from '../headline.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import type { Directory } from './directory.ts';
import { type Content, type Html, html } from './html.ts';
import { renderCounted, renderFolded } from './staff-page.ts';
import { type GradedWork, gradedWorkOf } from './work.ts';

const IN_VIEW = 5;
/** Each one unpacks a student's evidence, and takes a fifth of a printed page. */
const MAX_GROUPS = 60;
const EXCERPT = { before: 3, after: 2, unmarked: 12, width: 200 };
const MAX_LABEL_LENGTH = 50;

export function renderMistakes(results: Results, directory: Directory, page: PageSetting): Html {
  const all = groupFailures(results);
  const { language } = page;
  const m = pageMessages[language];
  // What only one student did is no lesson for the class, unless there is little else.
  const groups = all.filter(({ students }, rank) => students.length > 1 || rank < IN_VIEW).slice(0, MAX_GROUPS);
  const entries = groups.map((group) => renderEntry(group, results.runs.length - 1, directory, page));
  const list = entries.length > 0 ? renderFolded(entries, IN_VIEW, language) : html`<p>${m.noMistakes}</p>`;
  const unlisted = all.length > groups.length && html`<p class="note">${m.rarerMistakes}</p>`;
  return html`<section class="card" id="mistakes"><h2>${gradeMessages[language].commonMistakes}</h2>${list}${unlisted}</section>`;
}

function renderEntry(group: FailureGroup, latestRun: number, directory: Directory, page: PageSetting): Html {
  const { language } = page;
  const m = pageMessages[language];
  const { id, inCommon, students, example, knockOn } = group;
  const column = page.exercises.findIndex((each) => each.id === group.exercise);
  const exercise = page.exercises[column] as PageSetting['exercises'][number];
  const { text, more } = headlineOf(inCommon, exercise.mistakes, language);
  const label = `${exercise.id} ${cutShort(text, MAX_LABEL_LENGTH)}`;
  const address = directory.addFilter({ id, heading: gradeMessages[language].commonMistakes, label }, students);

  const work = gradedWorkOf(example, unpackEvidence(example, latestRun))[column] as GradedWork;
  const blocks = explainExample(group, work, { exercise, language, sources: work.sources });
  return html`<li class="entry" data-filter="${id}">
<p class="note">${exercise.id} ${inLanguage(exercise.title, language)}</p>
${renderCounted(text, students.length, address, language)}
${more && html`<p>${more}</p>`}${knockOn.length > 0 && html`<p class="note">${m.knockOn(knockOn.join(', '))}</p>`}
<div class="example"><p class="note">${m.example} ${directory.link(example, exercise.id)}</p>${blocks.map((block) => renderBlock(block, page))}</div>
</li>`;
}

/** These details are the example's own: others in the group may have other names and numbers. */
function explainExample({ inCommon: { kind } }: FailureGroup, work: GradedWork, setting: Setting): Block[] {
  const { verdict } = work;
  const m = feedbackMessages[setting.language];
  const [visible, hidden] = [verdict.visible?.failures[0], verdict.hidden?.failures[0]];
  const told = explainToStaff(visible ? { ...verdict, hidden: undefined } : verdict, setting);
  // What comes after the first code is about other lines.
  const firstCode = told.findIndex((block) => block.kind === 'code');
  const onThisLine = firstCode < 0 ? told : told.slice(0, firstCode);
  const causes = kind === 'mistake' ? [] : onThisLine.filter((block) => block.kind === 'cause');

  const failure = visible ?? hidden;
  const needsCase = failure && (kind === 'answers' || kind === 'hidden');
  const heading = (visible ? m.visibleCase : m.hiddenCase)((failure?.index ?? 0) + 1);
  const facts = needsCase ? explainFailure({ ...failure, prints: undefined, plot: undefined }, heading, setting) : [];
  return [...excerptOf(work), ...causes, ...facts];
}

/** The marked line among its neighbours, or else the start of what the file exports. */
function excerptOf({ verdict: { at, file: graded = '' }, sources }: GradedWork): Block[] {
  const file = at?.file ?? graded;
  if (!Object.hasOwn(sources, file)) return [];
  const all = (sources[file] as string).trimEnd().split('\n');
  const firstExport = all.findIndex((text) => text.startsWith('export'));
  const start = Math.max(0, at ? at.line - 1 - EXCERPT.before : firstExport);
  const end = at ? at.line + EXCERPT.after : start + EXCERPT.unmarked;
  const lines = all.slice(start, end).map((text, offset) => {
    const number = start + offset + 1;
    return { number, text: cutShort(text.trimEnd(), EXCERPT.width), isMarked: number === at?.line };
  });
  return [{ kind: 'code', file, lines }];
}

export function renderHardCases({ hardCases }: Statistics, { language }: PageSetting): Content {
  const m = pageMessages[language];
  const items = hardCases.map(({ exercise, phase, cases, failed, ran }) => {
    const numbers = cases.map((index) => index + 1).join(', ');
    return html`<li><span class="id">${exercise}</span> ${m.cases[phase](cases.length)} ${numbers} <small>${m.failedBy(failed, ran, cases.length)}</small></li>`;
  });
  return (
    items.length > 0 &&
    html`<section class="card" id="hard-cases"><h2>${m.hardCases}</h2><p class="note">${m.hardCasesAdvice}</p>${renderFolded(items, IN_VIEW, language)}</section>`
  );
}
