import type { Student } from '../../gradebook/results.ts';
import type { StudentVerdict } from '../../judge/for-student.ts';
import { nameOf, scoreText } from '../class-words.ts';
import { explainToStudent } from '../explain.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { HANAMARU } from './hanamaru.ts';
import { html } from './html.ts';
import { isPerfect, renderScore, renderWork, type Work } from './work.ts';

/** An adjustment's reason is not among these: it is a note for staff, and may name someone else. */
type Reader = Pick<Student, 'id' | 'name' | 'score' | 'rawScore' | 'max' | 'submitted'>;

export function renderFeedback(
  student: Reader,
  work: Work<StudentVerdict>[],
  page: PageSetting,
  assets: Assets,
): Iterable<string> {
  const m = pageMessages[page.language];
  const { score, rawScore, max, submitted } = student;
  const body = html`<main class="narrow">
<header>
<div><p class="over">${page.title && `${page.title} · `}${m.feedback}</p><h1>${nameOf(student)}</h1></div>
<p class="total">${isPerfect(student) && HANAMARU}${renderScore({ score }, max, page)}</p>
</header>
${rawScore !== undefined && html`<p class="note">${m.adjusted(scoreText(rawScore, max))}</p>`}
${!submitted && html`<p class="note">${m.notSubmitted}</p>`}
<div class="card list">${renderWork(work, explainToStudent, page)}</div>
</main>`;
  return renderDocument(`${nameOf(student)} · ${page.title ?? m.feedback}`, page.language, body, assets);
}
