import type { StudentResult } from '../../gradebook/results.ts';
import type { StudentVerdict } from '../../judge/for-student.ts';
import { nameOf } from '../class-words.ts';
import { explainToStudent } from '../explain.ts';
import { explainTotal } from '../explain-total.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { HANAMARU } from './hanamaru.ts';
import { html } from './html.ts';
import { isPerfect, renderScore, renderWork, type Work } from './work.ts';

export function renderFeedback(
  student: StudentResult,
  work: Work<StudentVerdict>[],
  page: PageSetting,
  assets: Assets,
): Iterable<string> {
  const m = pageMessages[page.language];
  const { score, max } = student;
  const body = html`<main class="narrow">
<header>
<div><p class="over">${page.title && `${page.title} · `}${m.feedback}</p><h1>${nameOf(student)}</h1></div>
<p class="total">${isPerfect(student) && HANAMARU}${renderScore({ score }, max, page)}</p>
</header>
<div class="on-total">${explainTotal(student, page.language).map((block) => renderBlock(block, page))}</div>
<div class="card list">${renderWork(work, explainToStudent, page)}</div>
</main>`;
  return renderDocument(`${nameOf(student)} · ${page.title ?? m.feedback}`, page.language, body, assets);
}
