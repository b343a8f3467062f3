import type { LongInput } from '../../gradebook/long-inputs.ts';
import type { StudentResult } from '../../gradebook/results.ts';
import type { Verdict } from '../../judge/verdict.ts';
import type { Block, Setting } from '../blocks.ts';
import { describeAdjustment, nameOf, scoreText, tagsOf } from '../class-words.ts';
import { explainToStaff } from '../explain.ts';
import { inputFacts } from '../explain-case.ts';
import { explainTotal } from '../explain-total.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { HANAMARU } from './hanamaru.ts';
import { addressOf, type Content, type Html, html } from './html.ts';
import { renderTags } from './table.ts';
import { type GradedWork, isPerfect, renderScore, renderWork } from './work.ts';

/** One student as staff see them, hidden cases included. */
export function renderStudentDetails(
  student: StudentResult,
  work: GradedWork[],
  longInputs: LongInput[],
  page: PageSetting,
): Html {
  const { language } = page;
  const m = pageMessages[language];
  const { score, max, feedback = '', adjustments, unusedFiles, exercises, aliases = [] } = student;
  const explain = (verdict: Verdict, setting: Setting, index: number): Block[] => {
    const earlier = exercises[index]?.replaced?.map((each) => scoreText(each.score, verdict.max)).join(' → ');
    const history: Block[] = earlier ? [{ kind: 'note', text: m.earlierScores(earlier) }] : [];
    return [...explainToStaff(verdict, setting), ...history];
  };
  const list = (label: string, items?: string[]): Content =>
    items && html`<p class="note">${label}: ${items.join(', ')}</p>`;
  const withReasons = adjustments?.map((each) => describeAdjustment(each, language));
  const onTotal = [
    html`<p class="note">${aliases.map((alias) => `${alias} · `)}<a class="own-page" href="${addressOf(feedback)}">${m.openFeedback}</a></p>`,
    list(m.adjustments, withReasons),
    explainTotal({ ...student, adjustments: undefined }, language).map((block) => renderBlock(block, page)),
    list(m.unusedFiles, unusedFiles),
  ];
  const parts = renderWork(work, explain, page).map((exercise, index) => {
    const { verdict } = work[index] as GradedWork;
    const inputs = longInputs.filter((input) => isShownIn(verdict, exercises[index]?.run, input));
    return html`<div data-part="${verdict.id}">${exercise}${inputs.map((input) => renderLongInput(input, page))}</div>`;
  });
  return html`<header>
<div class="who"><h2 id="student-name">${nameOf(student)}${renderTags(tagsOf(student, language))}</h2></div>
<p class="total">${isPerfect(student) && HANAMARU}${renderScore({ score }, max, page)}</p>
<button type="button" id="close" aria-label="${m.close}" autofocus>×</button>
</header>
<div class="on-total">${onTotal}</div>
<div class="list">${parts}</div>`;
}

function isShownIn(verdict: Verdict, run: number | undefined, { exercise, phase, index, runs }: LongInput): boolean {
  const hasCase = verdict[phase]?.failures.some((failure) => failure.index === index) ?? false;
  return exercise === verdict.id && hasCase && runs.includes(run ?? -1);
}

function renderLongInput({ phase, index, input }: LongInput, page: PageSetting): Html {
  const m = feedbackMessages[page.language];
  const name = (phase === 'visible' ? m.visibleCase : m.hiddenCase)(index + 1);
  const facts = typeof input === 'string' ? [{ label: m.input, text: input }] : inputFacts(input, m);
  const summary = pageMessages[page.language].wholeInput(name);
  return html`<details class="whole-input"><summary>${summary}</summary>${renderBlock({ kind: 'facts', facts }, page)}</details>`;
}
