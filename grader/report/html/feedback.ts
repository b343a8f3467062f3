// A student's own page. It answers "how did I do, why, and what do I do first?", in that order.
import { group } from 'd3-array';
import type { StudentResult } from '../../gradebook/results.ts';
import type { StudentVerdict } from '../../judge/for-student.ts';
import type { Block } from '../blocks.ts';
import { nameOf } from '../class-words.ts';
import { explainToStudent } from '../explain.ts';
import { explainNextStep } from '../explain-score.ts';
import { explainTotal } from '../explain-total.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { pageMessages } from '../wording/pages.ts';
import { scoreMessages } from '../wording/score.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { HANAMARU } from './hanamaru.ts';
import { type Content, type Html, html } from './html.ts';
import {
  type GradedWork,
  isPerfect,
  renderEntry,
  renderMark,
  renderScore,
  renderSummary,
  shownStatusOf,
  type WordedWork,
  wordedWorkOf,
} from './work.ts';

type Own = WordedWork<StudentVerdict>;

const SECTIONS = ['toMend', 'notGraded', 'notHandedIn', 'settled'] as const;

function sectionOf({ verdict: { status, max }, score }: Own): (typeof SECTIONS)[number] {
  if (score === null) return 'notGraded';
  if (status === 'passed' || status === 'ungraded' || score >= max) return 'settled';
  return status === 'missing' ? 'notHandedIn' : 'toMend';
}

export function renderFeedback(
  student: StudentResult,
  work: GradedWork<StudentVerdict>[],
  page: PageSetting,
  assets: Assets,
): Iterable<string> {
  const [words, m] = [pageMessages[page.language], scoreMessages[page.language]];
  const entries = wordedWorkOf(work, page);
  const bySection = group(entries, sectionOf);
  const first = bySection.get('toMend')?.[0] ?? bySection.get('notHandedIn')?.[0];
  const passed = entries.filter(({ verdict }) => verdict.status === 'passed').length;
  const standing = passed === entries.length ? m.allPassed : m.passedCount(passed, entries.length);

  const sections = SECTIONS.map((name) => {
    const some = bySection.get(name);
    if (!some) return undefined;
    const render = name === 'toMend' || name === 'settled' ? renderEach : renderTogether;
    return html`<section><h2>${m[name]}</h2><div class="card list">${render(some, student, page)}</div></section>`;
  });
  const body = html`<main class="narrow own">
<header>
<div><p class="over">${page.title && `${page.title} · `}${words.feedback}</p><h1>${nameOf(student)}</h1></div>
<p class="total">${isPerfect(student) && HANAMARU}${renderScore({ score: student.score }, student.max, page)}</p>
</header>
<p>${(passed > 0 || !bySection.has('notGraded')) && standing}${first && html`${m.gap}<a href="#${first.verdict.id}">${m.beginWith(first.verdict.id)}</a>`}</p>
${entries.length > 1 && renderStrip(entries, page)}
<div class="on-total">${explainTotal(student, page.language).map((block) => renderBlock(block, page))}</div>
${sections}
</main>`;
  return renderDocument(`${nameOf(student)} · ${page.title ?? words.feedback}`, page.language, body, assets);
}

function renderStrip(entries: Own[], { language }: PageSetting): Html {
  const links = entries.map((entry) => {
    const [id, status] = [entry.verdict.id, shownStatusOf(entry)];
    const label = `${id}: ${feedbackMessages[language].status[status]}`;
    return html`<a href="#${id}" title="${label}" aria-label="${label}">${renderMark(status)}</a>`;
  });
  return html`<nav class="strip" aria-label="${scoreMessages[language].exercises}">${links}</nav>`;
}

function renderEach(entries: Own[], _student: StudentResult, page: PageSetting): Content {
  return entries.map((entry) => {
    const isOpen = sectionOf(entry) === 'toMend';
    const step = isOpen ? explainNextStep(entry.verdict, entry.setting) : [];
    return renderEntry(entry, withStep(explainToStudent(entry.verdict, entry.setting), step), page, {
      isOpen,
      id: entry.verdict.id,
    });
  });
}

/** What to do comes straight after why, and before the evidence. */
function withStep(blocks: Block[], step: Block[]): Block[] {
  const evidence = blocks.findIndex(({ kind }) => kind === 'facts' || kind === 'note');
  return blocks.toSpliced(evidence < 0 ? blocks.length : evidence, 0, ...step);
}

/** One damaged zip, or one week's absence, is said once and not for each exercise. */
function renderTogether(entries: Own[], { unusedFiles }: StudentResult, page: PageSetting): Content {
  const m = scoreMessages[page.language];
  const alike = group(entries, ({ verdict: { trouble, file } }) => JSON.stringify(trouble ?? file !== undefined));
  return [...alike.values()].map((some) => {
    const [{ verdict, setting }] = some as [Own];
    const files = [...new Set(some.map((each) => `${each.setting.exercise.file}.ts`))];
    const isAbsent = verdict.status === 'missing' && !verdict.file;
    const reasons: Block[] = isAbsent
      ? [{ kind: 'note', text: m.wantedFiles(files.join(', ')) }]
      : (verdict.trouble ? some.slice(0, 1) : some).flatMap((each) => explainToStudent(each.verdict, each.setting));
    const unique = [...new Map(reasons.map((block) => [JSON.stringify(block), block])).values()];
    const blocks = [...unique, ...explainNextStep(verdict, setting, unusedFiles)];
    const rows = some.map(
      (entry) => html`<div class="row" id="${entry.verdict.id}">${renderSummary(entry, page)}</div>`,
    );
    return html`<div class="exercise together"><div class="body">${blocks.map((block) => renderBlock(block, page))}</div>${rows}</div>`;
  });
}
