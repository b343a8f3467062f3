import type { StudentResult } from '../../gradebook/results.ts';
import type { Verdict } from '../../judge/verdict.ts';
import type { Block, Setting } from '../blocks.ts';
import { describeAdjustment, nameOf, scoreText } from '../class-words.ts';
import { explainToStaff } from '../explain.ts';
import { explainTotal } from '../explain-total.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { HANAMARU } from './hanamaru.ts';
import { addressOf, type Content, type Html, html } from './html.ts';
import { renderTags } from './table.ts';
import { isPerfect, renderScore, renderWork, type Work } from './work.ts';

/** One student as staff see them, hidden cases included. */
export function renderStudentDetails(student: StudentResult, work: Work[], page: PageSetting): Html {
  const { language } = page;
  const m = pageMessages[language];
  const { score, max, feedback = '', adjustments, unusedFiles, exercises } = student;
  const explain = (verdict: Verdict, setting: Setting, index: number): Block[] => {
    const earlier = exercises[index]?.replaced?.map((each) => scoreText(each.score, verdict.max)).join(' → ');
    const history: Block[] = earlier ? [{ kind: 'note', text: m.earlierScores(earlier) }] : [];
    return [...explainToStaff(verdict, setting), ...history];
  };
  const list = (label: string, items?: string[]): Content =>
    items && html`<p class="note">${label}: ${items.join(', ')}</p>`;
  const withReasons = adjustments?.map((each) => describeAdjustment(each, language));
  const onTotal = [
    list(m.adjustments, withReasons),
    explainTotal({ ...student, adjustments: undefined }, language).map((block) => renderBlock(block, page)),
    list(m.unusedFiles, unusedFiles),
  ];
  return html`<header>
<div class="who"><h2>${nameOf(student)}${renderTags(student, language)}</h2><a href="${addressOf(feedback)}">${m.openFeedback}</a></div>
<p class="total">${isPerfect(student) && HANAMARU}${renderScore({ score }, max, page)}</p>
<button type="button" id="close" aria-label="${m.close}" autofocus>×</button>
</header>
<div class="on-total">${onTotal}</div>
<div class="list">${renderWork(work, explain, page)}</div>`;
}
